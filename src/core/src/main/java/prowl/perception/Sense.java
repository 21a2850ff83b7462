package prowl.perception;

/** The way in which an agent learned of a target. */
public enum Sense {
  /** It saw the target. */
  SIGHT,
  /** It heard a {@link Noise}. */
  HEARING,
  /** It took damage. */
  DAMAGE,
  /** An ally called. */
  CALL,
  /** It received one of the game's own {@link Stimulus} kinds. */
  STIMULUS
}
