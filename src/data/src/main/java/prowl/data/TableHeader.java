package prowl.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the columns of a table mean.
 *
 * @param titles each column's header as written
 * @param nameAt the column of the skills' names, or −1 if there is none
 * @param figures the figure that each column holds, or null for the others
 */
record TableHeader(List<String> titles, int nameAt, List<@Nullable TableColumn> figures) {}
