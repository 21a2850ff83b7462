package prowl.internal.mesh;

import java.util.ArrayList;
import java.util.List;
import prowl.math.GroundPlane;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Syncable;

/**
 * All that a bake gives, as it is stored. The bytes are a save, so that they get its version,
 * checksum and guarded reader.
 *
 * <p>Polygons are convex and run anticlockwise. Edge e starts at corner e. Two polygons that meet
 * share a whole edge, so there are no T-junctions, and a corner may be straight.
 */
public final class MeshData implements Syncable {
  public static final int WALL = -1;

  /** The surface's x and z are in these parts of a cell. */
  public static final int PARTS = 64;

  private static final int FORMAT = 1;
  private static final SaveGame BYTES = SaveGame.of("Prowl navigation mesh");

  public GroundPlane plane = GroundPlane.XZ;
  public double radius;
  public double height;
  public double climb;
  public double cellSize;
  public double heightUnit;
  public double originX;
  public double originDepth;
  public double originHeight;

  /** By polygon, with one more at the end: its first corner. */
  public int[] first = {};

  /** By polygon: 0 for plain ground, or 1 more than its place in {@link #areaNames}. */
  public int[] area = {};

  /** By corner: x and z. */
  public int[] corners = {};

  /** By edge: the same edge of the polygon beyond, or {@link #WALL}. */
  public int[] twin = {};

  /** By polygon, with one more at the end: its first triangle of the surface. */
  public int[] firstTriangle = {};

  /** By triangle: x, z and height of each corner. They give heights, and nothing else. */
  public int[] surface = {};

  public final List<String> areaNames = new ArrayList<>();
  public final List<String> linkKinds = new ArrayList<>();

  /** By link: the polygons of its two ends, and 1 if it goes both ways. */
  public int[] links = {};

  /** By link: x and z of each end, in {@link #PARTS}. */
  public int[] linkEnds = {};

  public static MeshData fromBytes(byte[] bytes) {
    MeshData data = new MeshData();
    BYTES.load(data, bytes);
    return data;
  }

  public byte[] toBytes() {
    return BYTES.save(this);
  }

  /** Hashes where the polygons and links lie, and no names. The result is odd. */
  int shapeHash() {
    long hash = plane == GroundPlane.XY ? 0 : 1;
    for (double value : new double[] {cellSize, heightUnit, originX, originDepth, originHeight}) {
      hash = Areas.scramble(hash + Double.doubleToLongBits(value));
    }
    for (int[] values : new int[][] {first, corners, surface, links, linkEnds}) {
      hash = Areas.scramble(hash + values.length);
      for (int value : values) {
        hash = Areas.scramble(hash + value);
      }
    }
    return (int) hash | 1;
  }

  @Override
  public void sync(Archive archive) {
    int format = archive.sync("format", FORMAT);
    archive.require(
        format == FORMAT,
        "the mesh has format " + format + ". Bake it again, or load it with a newer Prowl");
    plane = archive.sync("plane", plane);
    radius = archive.sync("radius", radius);
    height = archive.sync("height", height);
    climb = archive.sync("climb", climb);
    cellSize = archive.sync("cellSize", cellSize);
    heightUnit = archive.sync("heightUnit", heightUnit);
    originX = archive.sync("originX", originX);
    originDepth = archive.sync("originDepth", originDepth);
    originHeight = archive.sync("originHeight", originHeight);
    first = sync(archive, "first", first);
    area = sync(archive, "area", area);
    corners = sync(archive, "corners", corners);
    twin = sync(archive, "twin", twin);
    firstTriangle = sync(archive, "firstTriangle", firstTriangle);
    surface = sync(archive, "surface", surface);
    links = sync(archive, "links", links);
    linkEnds = sync(archive, "linkEnds", linkEnds);
    sync(archive, "areaNames", areaNames);
    sync(archive, "linkKinds", linkKinds);
    if (archive.isLoading()) {
      String fault = MeshChecks.fault(this);
      archive.require(fault.isEmpty(), fault);
    }
  }

  private static int[] sync(Archive archive, String name, int[] values) {
    int length = archive.syncLength(name, values.length);
    int[] synced = length == values.length ? values : new int[length];
    archive.sync(name, synced, length);
    return synced;
  }

  private static void sync(Archive archive, String name, List<String> texts) {
    int length = archive.syncLength(name, texts.size());
    texts.subList(Math.min(length, texts.size()), texts.size()).clear();
    archive.begin(name);
    for (int i = 0; i < length; i++) {
      if (i == texts.size()) {
        texts.add("");
      }
      archive.begin(i);
      texts.set(i, archive.sync("name", texts.get(i)));
      archive.end();
    }
    archive.end();
  }
}
