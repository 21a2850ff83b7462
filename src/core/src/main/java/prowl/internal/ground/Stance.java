package prowl.internal.ground;

/** What a walker's gait comes to on its ground. */
public interface Stance {
  /** Returns the ground's queries for its body. */
  Footing footing();

  /** Returns its height. One that was not given is no more than its mesh has room for. */
  double height();
}
