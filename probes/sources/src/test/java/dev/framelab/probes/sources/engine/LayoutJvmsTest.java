package dev.framelab.probes.sources.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.framelab.probes.common.markup.PlainTables;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.JavaObject;
import dev.framelab.probes.common.sizes.JvmFlags;
import dev.framelab.probes.common.sizes.JvmLayouts;
import dev.framelab.probes.common.sizes.LayoutRequest;
import dev.framelab.probes.memory.javalayout.Difference;
import dev.framelab.probes.memory.javalayout.JavaTables;
import dev.framelab.probes.memory.layout.CourseBudgets;
import dev.framelab.probes.memory.layout.GameShape;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import javax.tools.ToolProvider;
import org.agrona.UnsafeApi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutJvmsTest {
  private static final String GAME =
      """
      package my;
      public class Ship {
        static { Runtime.getRuntime().halt(9); }
        record Shot(byte kind, long born, Object target, byte owner) {}
        static class Worker extends Thread {}
        interface Moving {}
      }
      class Rock { int mass; }
      """;

  @TempDir Path folder;

  @Test
  void eachJvmMeasuresASourceGameAndTheCausesAddUpToItsSize() throws Exception {
    Path source = Files.writeString(folder.resolve("Ship.java"), GAME);

    Map<JvmFlags, JvmLayouts> jvms = measure(source.toString(), List.of(), List.of());

    assertThat(sizes(jvms.get(JvmFlags.DEFAULT))).containsExactly(32L, 16L, 16L);
    assertThat(sizes(jvms.get(JvmFlags.UNCOMPRESSED))).containsExactly(40L, 24L, 16L);
    if (Runtime.version().feature() >= 25) {
      assertThat(sizes(jvms.get(JvmFlags.COMPACT))).containsExactly(24L, 16L, 8L);
    } else {
      assertThat(jvms.get(JvmFlags.COMPACT).problems())
          .singleElement()
          .asString()
          .contains("need JDK 25");
    }
    for (JvmLayouts jvm : jvms.values()) {
      for (JavaObject object : jvm.objects()) {
        assertThat(Difference.of(object, jvm.referenceBytes()).total())
            .as(object.name())
            .isEqualTo(object.size().bytes());
      }
    }
    JavaTables tables =
        new JavaTables(jvms, CourseBudgets.forGame(new GameShape("my.Ship", true, 100)));
    JavaObject shot = jvms.get(JvmFlags.DEFAULT).object("my.Ship$Shot").orElseThrow();
    assertThat(PlainTables.tabs(tables.difference(shot)))
        .contains("C++, x64\t32\t32", "Header\t+12\t+16", "width\t-4\t0", "Alignment\t-8\t-8");
    assertThat(PlainTables.tabs(tables.overview())).contains("One entry\t72\t80\t");
    assertThat(jvms.get(JvmFlags.DEFAULT).problems()).isEmpty();
  }

  @Test
  void theTotalIsTheJvmsOwnWhereItAddsPaddingOrHidesFields() throws Exception {
    String cell = "java.util.concurrent.atomic.Striped64$Cell";
    List<String> hiding =
        List.of(cell, "java.util.concurrent.ForkJoinPool", "java.lang.Thread", "java.lang.Module");
    List<String> others = new ArrayList<>(hiding);
    others.addAll(List.of("java.util.AbstractList", "java.lang.ClassLoader", "java.lang.Class"));
    others.add("java.lang.reflect.Executable");
    String game =
        """
        package my;
        public class Ship {
          static { Runtime.getRuntime().halt(9); }
          static class Pool extends java.util.concurrent.ForkJoinPool {
            static { Runtime.getRuntime().halt(9); }
            long started;
            Pool() { Runtime.getRuntime().halt(9); }
          }
          abstract static class Loader extends ClassLoader { int loaded; }
          enum Side { LEFT; static { Runtime.getRuntime().halt(9); } }
        }
        """;
    Path source = Files.writeString(folder.resolve("Ship.java"), game);

    Map<JvmFlags, JvmLayouts> jvms = measure(source.toString(), List.of(), others);

    JvmLayouts jvm = jvms.get(JvmFlags.DEFAULT);
    assertThat(bytes(jvm, cell)).isEqualTo(280);
    assertThat(bytes(jvm, "java.util.AbstractList")).isEqualTo(16);
    assertThat(bytes(jvm, "my.Ship$Side")).isEqualTo(24);
    // This JVM has the default flags too, so its own objects are a second opinion.
    for (String name : hiding) {
      assertThat(bytes(jvm, name)).as(name).isEqualTo(allocated(Class.forName(name)));
    }
    assertThat(bytes(jvm, "my.Ship$Pool")).isEqualTo(allocated(Pool.class));
    assertThat(bytes(jvm, "my.Ship$Loader")).isEqualTo(allocated(Loader.class));
    assertThat(jvm.problems())
        .map(problem -> problem.replaceFirst(" is not measured: .*", ""))
        .containsExactly(
            "java.lang.ClassLoader", "java.lang.Class", "java.lang.reflect.Executable");
    for (JvmLayouts each : jvms.values()) {
      for (JavaObject object : each.objects()) {
        assertThat(Difference.of(object, each.referenceBytes()).total())
            .as(object.name())
            .isEqualTo(object.size().bytes())
            .isEqualTo(
                object.size().maps().stream()
                    .flatMap(map -> map.spans().stream())
                    .mapToLong(ByteMap.Span::bytes)
                    .sum());
      }
    }
    JavaTables tables = new JavaTables(jvms, CourseBudgets.forGame(GameShape.of("my.Ship")));
    assertThat(PlainTables.tabs(tables.difference(jvm.object(cell).orElseThrow())))
        .contains("Header\t+12\t+16", "Added by the JVM\t+260\t+256");
  }

  @Test
  void aGameOnTheClassPathBringsItsPackageAndAnyOtherClassCanBeNamed() throws Exception {
    Path source = Files.writeString(folder.resolve("Ship.java"), GAME);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-d", folder.toString(), source.toString()))
        .isZero();

    JvmLayouts jvm =
        measure(
                "my.Ship",
                List.of(folder.toString()),
                List.of("java.util.AbstractMap.SimpleEntry", "my.Gone", "my.Ship.Moving"))
            .get(JvmFlags.DEFAULT);

    assertThat(sizes(jvm)).containsExactly(32L, 16L, 16L);
    assertThat(jvm.object("java.util.AbstractMap$SimpleEntry").orElseThrow().size().bytes())
        .isEqualTo(24);
    assertThat(String.join(" ", jvm.problems()))
        .contains("There is no class my.Gone", "Moving is an interface");
  }

  @Test
  void aGameThatDoesNotCompileSaysSoAndTheEnginesClassesRemain() throws Exception {
    Path source = Files.writeString(folder.resolve("Ship.java"), "class Ship { oops }");

    JvmLayouts jvm = measure(source.toString(), List.of(), List.of()).get(JvmFlags.DEFAULT);

    assertThat(jvm.problems()).singleElement().asString().contains("Ship.java:1: error");
    assertThat(jvm.objects())
        .extracting(JavaObject::shortName)
        .contains("GlMesh", "GlEffect", "Frame", "Camera");
  }

  @Test
  void theMeshAndEffectAreThoseOfTheBackEndInUse() throws Exception {
    JvmLayouts jvm =
        LayoutJvms.measure(
                new GameSpec("Ship", "Ship", List.of(), List.of()),
                new LayoutRequest("Ship", false, 0, false, false, List.of(), true))
            .get(JvmFlags.DEFAULT);

    assertThat(jvm.objects())
        .extracting(JavaObject::shortName)
        .contains("D3dMesh", "D3dEffect")
        .doesNotContain("GlMesh");
  }

  private static Map<JvmFlags, JvmLayouts> measure(
      String game, List<String> classPath, List<String> others) throws InterruptedException {
    // The game's own flags must not reach the JVM that stands for the default ones.
    return LayoutJvms.measure(
        new GameSpec("Ship", game, classPath, List.of("-XX:ObjectAlignmentInBytes=64")),
        new LayoutRequest(game, true, 5, true, false, others, false));
  }

  private static List<Long> sizes(JvmLayouts jvm) {
    return List.of("my.Ship$Shot", "my.Rock", "my.Ship").stream()
        .map(name -> jvm.object(name).orElseThrow(() -> new AssertionError(jvm.problems())))
        .map(object -> object.size().bytes())
        .toList();
  }

  private static long bytes(JvmLayouts jvm, String name) {
    return jvm.object(name).orElseThrow(() -> new AssertionError(jvm.problems())).size().bytes();
  }

  private static long allocated(Class<?> type) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Object[] objects = {UnsafeApi.allocateInstance(type), null};
    long before = threads.getCurrentThreadAllocatedBytes();
    objects[1] = UnsafeApi.allocateInstance(type);
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  private static final class Pool extends ForkJoinPool {
    @SuppressWarnings("UnusedVariable") // It is there to take up room.
    long started;
  }

  private static final class Loader extends ClassLoader {
    @SuppressWarnings("UnusedVariable") // It is there to take up room.
    int loaded;
  }
}
