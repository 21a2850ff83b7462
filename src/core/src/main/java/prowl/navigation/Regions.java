package prowl.navigation;

import java.util.Arrays;

/**
 * Which open cells are connected, so that an unreachable goal costs no search.
 *
 * <p>The map is cut into tiles of 64 × 64 cells, each of which labels its own runs of open cells.
 * When a door changes, only its tile is labelled again, and then the tiles' labels are joined. As a
 * diagonal step needs both cells beside it, side neighbours alone decide what is connected.
 */
final class Regions {
  /** Stands for every region in {@link #nearest}. */
  static final int ANY = -2;

  private static final int BLOCKED = -1;
  private static final int SIDE = 64;

  private final Lanes rows;
  private final int width;
  private final int height;
  private final int tilesAcross;
  private final int tilesDown;
  private final Tile[] tiles;
  private final int[] runSets = new int[SIDE * SIDE / 2];
  private int[] regionOfLabel = new int[0];
  private boolean changed = true;

  private long nearestDistance;
  private int nearestCell;

  Regions(Lanes rows, int width, int height) {
    this.rows = rows;
    this.width = width;
    this.height = height;
    tilesAcross = (width + SIDE - 1) / SIDE;
    tilesDown = (height + SIDE - 1) / SIDE;
    tiles = new Tile[tilesAcross * tilesDown];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = new Tile(i % tilesAcross, i / tilesAcross * SIDE);
    }
  }

  void invalidate(int word, int row) {
    tiles[row / SIDE * tilesAcross + word].dirty = true;
    changed = true;
  }

  void refresh() {
    if (!changed) {
      return;
    }
    changed = false;
    int labels = 0;
    for (Tile tile : tiles) {
      if (tile.dirty) {
        tile.label();
      }
      tile.firstLabel = labels;
      labels += tile.labelCount;
    }
    if (labels > regionOfLabel.length) {
      regionOfLabel = new int[labels + labels / 2];
    }
    separate(regionOfLabel, labels);
    for (int i = 0; i < tiles.length; i++) {
      Tile tile = tiles[i];
      Tile right = tile.word + 1 < tilesAcross ? tiles[i + 1] : tile;
      Tile below = i + tilesAcross < tiles.length ? tiles[i + tilesAcross] : tile;
      if (tile.dirty || right.dirty || below.dirty) {
        tile.link(right, below);
      }
      tile.dirty = false;
      for (int link = 0; link < tile.linkCount; link++) {
        Tile other = link < tile.rightLinkCount ? right : below;
        int pair = tile.links[link];
        join(regionOfLabel, tile.firstLabel + (pair >> 16), other.firstLabel + (pair & 0xFFFF));
      }
    }
    number(regionOfLabel, labels);
  }

  /** Returns a number that only connected cells share, or a negative one for a blocked cell. */
  int regionOf(int cell) {
    int row = cell / width;
    int column = cell - row * width;
    if (rows.isBlocked(row, column)) {
      return BLOCKED;
    }
    Tile tile = tiles[row / SIDE * tilesAcross + column / SIDE];
    return regionOfLabel[tile.firstLabel + tile.labelAt(column % SIDE, row % SIDE)];
  }

  /** Returns the region's cell nearest to this one, the lowest on a tie, or −1 if it has none. */
  int nearest(int cell, int region) {
    int row = cell / width;
    int column = cell - row * width;
    if (region == ANY ? !rows.isBlocked(row, column) : regionOf(cell) == region) {
      return cell;
    }
    nearestDistance = Long.MAX_VALUE;
    nearestCell = WalkMap.NO_CELL;
    int tileX = column / SIDE;
    int tileY = row / SIDE;
    for (int ring = 0; ring < Math.max(tilesAcross, tilesDown); ring++) {
      if (ring > 0 && square((ring - 1) * SIDE) > nearestDistance) {
        break;
      }
      for (int y = Math.max(tileY - ring, 0); y <= Math.min(tileY + ring, tilesDown - 1); y++) {
        int step = Math.abs(y - tileY) == ring ? 1 : 2 * ring;
        for (int x = tileX - ring; x <= tileX + ring; x += step) {
          if (x >= 0 && x < tilesAcross) {
            tiles[y * tilesAcross + x].offerNearest(column, row, region);
          }
        }
      }
    }
    return nearestCell;
  }

  private static long square(int value) {
    return (long) value * value;
  }

  private static long runStarts(long open) {
    return open & ~(open << 1);
  }

  // Disjoint sets, in which every member points to a lower one or to itself.

  private static void separate(int[] sets, int count) {
    for (int i = 0; i < count; i++) {
      sets[i] = i;
    }
  }

  private static void join(int[] sets, int a, int b) {
    int rootA = root(sets, a);
    int rootB = root(sets, b);
    sets[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }

  private static int root(int[] sets, int member) {
    int at = member;
    while (sets[at] != at) {
      sets[at] = sets[sets[at]];
      at = sets[at];
    }
    return at;
  }

  /** Replaces each member by the number of its set, and returns how many sets there are. */
  private static int number(int[] sets, int count) {
    int found = 0;
    for (int i = 0; i < count; i++) {
      sets[i] = sets[i] == i ? found++ : sets[sets[i]];
    }
    return found;
  }

  private final class Tile {
    final int word;
    final int top;
    final int rowCount;
    final char[] firstRunOfRow = new char[SIDE];
    char[] labelOfRun = new char[0];
    int labelCount;
    int firstLabel;
    boolean dirty = true;

    /** Pairs of a label here and one that it touches: first to the right, then below. */
    int[] links = new int[0];

    int rightLinkCount;
    int linkCount;

    Tile(int word, int top) {
      this.word = word;
      this.top = top;
      rowCount = Math.min(SIDE, height - top);
    }

    long open(int y) {
      return ~rows.word(top + y, word);
    }

    int runAt(int x, int y) {
      return firstRunOfRow[y] + Long.bitCount(runStarts(open(y)) << (63 - x)) - 1;
    }

    int labelAt(int x, int y) {
      return labelOfRun[runAt(x, y)];
    }

    void label() {
      int runs = 0;
      for (int y = 0; y < rowCount; y++) {
        firstRunOfRow[y] = (char) runs;
        runs += Long.bitCount(runStarts(open(y)));
      }
      separate(runSets, runs);
      for (int y = 1; y < rowCount; y++) {
        for (long both = runStarts(open(y) & open(y - 1)); both != 0; both &= both - 1) {
          int x = Long.numberOfTrailingZeros(both);
          join(runSets, runAt(x, y), runAt(x, y - 1));
        }
      }
      labelCount = number(runSets, runs);
      if (runs > labelOfRun.length) {
        labelOfRun = new char[runs + runs / 4];
      }
      for (int run = 0; run < runs; run++) {
        labelOfRun[run] = (char) runSets[run];
      }
    }

    /** At the map's edge the neighbour is this tile itself. */
    void link(Tile right, Tile below) {
      linkCount = 0;
      long across = 0;
      for (int y = 0; right != this && y < rowCount; y++) {
        across |= (open(y) >>> 63 & right.open(y)) << y;
      }
      for (long left = runStarts(across); left != 0; left &= left - 1) {
        int y = Long.numberOfTrailingZeros(left);
        addLink(labelAt(SIDE - 1, y), right.labelAt(0, y));
      }
      rightLinkCount = linkCount;
      long down = below == this ? 0 : open(SIDE - 1) & below.open(0);
      for (long left = runStarts(down); left != 0; left &= left - 1) {
        int x = Long.numberOfTrailingZeros(left);
        addLink(labelAt(x, SIDE - 1), below.labelAt(x, 0));
      }
    }

    void addLink(int here, int there) {
      if (linkCount == links.length) {
        links = Arrays.copyOf(links, Math.max(4, 2 * linkCount));
      }
      links[linkCount++] = here << 16 | there;
    }

    boolean holds(int region) {
      for (int label = 0; label < labelCount; label++) {
        if (region == ANY || regionOfLabel[firstLabel + label] == region) {
          return true;
        }
      }
      return false;
    }

    void offerNearest(int column, int row, int region) {
      if (!holds(region)) {
        return;
      }
      int left = word * SIDE;
      long sideways = square(Math.max(0, Math.max(left - column, column - left - SIDE + 1)));
      for (int y = 0; y < rowCount; y++) {
        long rise = square(top + y - row);
        int run = firstRunOfRow[y];
        long open = rise + sideways > nearestDistance ? 0 : open(y);
        for (long starts = runStarts(open); starts != 0; starts &= starts - 1, run++) {
          if (region == ANY || regionOfLabel[firstLabel + labelOfRun[run]] == region) {
            int first = Long.numberOfTrailingZeros(starts);
            int last = first + Long.numberOfTrailingZeros(~(open >>> first)) - 1;
            int x = Math.max(left + first, Math.min(left + last, column));
            offer((top + y) * width + x, rise + square(x - column));
          }
        }
      }
    }

    void offer(int cell, long distance) {
      if (distance < nearestDistance || (distance == nearestDistance && cell < nearestCell)) {
        nearestDistance = distance;
        nearestCell = cell;
      }
    }
  }
}
