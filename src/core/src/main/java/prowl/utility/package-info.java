/**
 * Choosing by score. A shared {@link prowl.utility.Scorer} says what the options are worth, and
 * each agent's {@link prowl.utility.Picker} picks among them and keeps its cooldowns.
 */
@NullMarked
package prowl.utility;

import org.jspecify.annotations.NullMarked;
