package prowl.internal;

import java.util.function.LongFunction;

/** A population's factory that must also stand round the factories of its other kinds. */
public interface Adopting<T> extends LongFunction<T> {
  /** Returns the factory to use in place of a kind's own. */
  LongFunction<? extends T> adopt(LongFunction<? extends T> kind);
}
