/**
 * Sight, hearing and memory. {@link prowl.perception.VisionCone} and {@link
 * prowl.perception.SenseCheck} answer single questions; {@link prowl.perception.Perception} senses
 * for any number of agents.
 */
@NullMarked
package prowl.perception;

import org.jspecify.annotations.NullMarked;
