package prowl.utility;

/** How a scorer goes from scores to a pick. A builder changes its own; a scorer holds a copy. */
final class Selection {
  /** Which candidates stay for the roulette. */
  enum Cut {
    BEST,
    SHARE_OF_BEST,
    RANK
  }

  Cut cut = Cut.BEST;
  double share = 1;
  double noise;
  double repeatPenalty;
  double minimum = -Double.MAX_VALUE;
  double switchMargin;

  Selection copy() {
    Selection copy = new Selection();
    copy.cut = cut;
    copy.share = share;
    copy.noise = noise;
    copy.repeatPenalty = repeatPenalty;
    copy.minimum = minimum;
    copy.switchMargin = switchMargin;
    return copy;
  }

  /** Returns whether it is like the preset's: a share of the best, with no minimum or margin. */
  boolean isPlainDraw() {
    return cut == Cut.SHARE_OF_BEST && minimum == -Double.MAX_VALUE && switchMargin == 0;
  }

  /** Returns the repeat penalty if the option is the last used and 0 if not, without a branch. */
  double penalty(int option, int last) {
    long same = (Math.abs(option - last) - 1L) >> 63;
    return Double.longBitsToDouble(Double.doubleToRawLongBits(repeatPenalty) & same);
  }

  boolean isRandom() {
    return noise > 0 || cut != Cut.BEST;
  }
}
