package prowl.collision;

import static org.assertj.core.api.Assertions.assertThat;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjUtils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import prowl.testkit.SharedData;

class MeshCasesTest {
  @Test
  void everySegmentIsBlockedOrClearAsExpected() throws IOException {
    SegmentQuery query = SegmentQuery.create();
    for (Path cases : SharedData.files("cases/mesh", ".tsv")) {
      String name = SharedData.name(cases, ".tsv");
      MeshWorld world = load(SharedData.path("levels/mesh/" + name + ".obj"));
      for (SharedData.Row row : SharedData.rows(cases)) {
        boolean blocked =
            query.isBlocked(
                world,
                row.number("from_x"),
                row.number("from_y"),
                row.number("from_z"),
                row.number("to_x"),
                row.number("to_y"),
                row.number("to_z"),
                SegmentQuery.ALL_LAYERS);
        assertThat(String.valueOf(blocked)).as("%s: %s", name, row).isEqualTo(row.text("blocked"));
      }
    }
  }

  private static MeshWorld load(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Obj obj = ObjUtils.triangulate(ObjReader.read(in));
      return MeshWorld.builder()
          .add(ObjData.getVerticesArray(obj), ObjData.getFaceVertexIndicesArray(obj))
          .build();
    }
  }
}
