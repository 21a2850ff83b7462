package prowl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.DADD;
import static org.objectweb.asm.Opcodes.DDIV;
import static org.objectweb.asm.Opcodes.DLOAD;
import static org.objectweb.asm.Opcodes.DMUL;
import static org.objectweb.asm.Opcodes.DSUB;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * TeaVM drops the brackets of {@code a + (b - c)} and {@code a * (b / c)}, also where they stand
 * for a variable that is read once, and so rounds otherwise than the JVM. Written as {@code b - c +
 * a} and {@code b / c * a}, the bits are the same on both.
 */
class GroupingTest {
  @Test
  void coreHasNoArithmeticThatTeaVmWouldRegroup()
      throws IOException, URISyntaxException, AnalyzerException {
    Path classes = Path.of(Ids.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> places = new ArrayList<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(one -> one.toString().endsWith(".class")).toList()) {
        places.addAll(regrouped(new ClassReader(Files.readAllBytes(file))));
      }
    }
    assertThat(places).isEmpty();
  }

  @Test
  void theCheckFindsBracketsAndVariables() throws IOException, AnalyzerException {
    assertThat(regrouped(new ClassReader(Samples.class.getName())))
        .extracting(place -> place.replaceAll(".*\\.|:.*", ""))
        .containsExactly("sum", "product");
  }

  static final class Samples {
    private Samples() {}

    static double sum(double a, double b) {
      return a + (b - 1);
    }

    static double product(double a, double b) {
      double third = b / 3;
      return a * third;
    }

    static double safe(double a, double b) {
      return b - 1 + a - (a + b);
    }
  }

  private static List<String> regrouped(ClassReader reader) throws AnalyzerException {
    ClassNode type = new ClassNode();
    reader.accept(type, 0);
    List<String> places = new ArrayList<>();
    for (MethodNode method : type.methods) {
      Frame<SourceValue>[] frames = new Analyzer<>(new Origins()).analyze(type.name, method);
      List<AbstractInsnNode> reads = new ArrayList<>();
      for (int i = 0; i < frames.length; i++) {
        if (frames[i] != null
            && method.instructions.get(i) instanceof VarInsnNode read
            && read.getOpcode() == DLOAD) {
          reads.addAll(frames[i].getLocal(read.var).insns);
        }
      }
      for (int i = 0, line = 0; i < frames.length; i++) {
        AbstractInsnNode step = method.instructions.get(i);
        line = step instanceof LineNumberNode number ? number.line : line;
        if (frames[i] != null && isRegrouped(step.getOpcode(), frames[i], reads)) {
          places.add(type.name + "." + method.name + ":" + line);
        }
      }
    }
    return places;
  }

  private static boolean isRegrouped(
      int outer, Frame<SourceValue> frame, List<AbstractInsnNode> reads) {
    if (outer != DADD && outer != DMUL) {
      return false;
    }
    List<AbstractInsnNode> origins = List.copyOf(frame.getStack(frame.getStackSize() - 1).insns);
    if (origins.size() != 1 || Collections.frequency(reads, origins.get(0)) > 1) {
      return false;
    }
    int inner = origins.get(0).getOpcode();
    return inner == outer || inner == (outer == DADD ? DSUB : DDIV);
  }

  /** Follows a value through variables, back to what computed it. */
  private static final class Origins extends SourceInterpreter {
    Origins() {
      super(ASM9);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode step, SourceValue value) {
      return value;
    }
  }
}
