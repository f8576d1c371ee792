package dev.framelab.workbench.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpToDateTest {
  private static final String STAMP = "workbench-ui/target/lib/built";
  private static final String SOURCE = "engine/src/main/java/A.java";

  private static final String NESTED = "probes/run/src/main/java/B.java";

  @TempDir Path root;

  @BeforeEach
  void buildLongAgo() throws IOException {
    for (String name :
        List.of(
            STAMP,
            SOURCE,
            NESTED,
            "probes/pom.xml",
            "probes/run/pom.xml",
            "pom.xml",
            "engine/pom.xml",
            "engine/src/test/T.java",
            "docs/a.md")) {
      Files.createDirectories(root.resolve(name).getParent());
      Files.createFile(root.resolve(name));
    }
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.toList()) {
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pom.xml, false",
    "engine/pom.xml, false",
    SOURCE + ", false",
    NESTED + ", false",
    "engine/src/test/T.java, true",
    "docs/a.md, true"
  })
  void onlyAnEditToWhatIsBuiltCounts(String file, boolean holds) throws IOException {
    Files.writeString(root.resolve(file), "edited");
    assertThat(UpToDate.holds(root)).isEqualTo(holds);
  }

  @Test
  void aDeletedSourceCounts() throws IOException {
    Files.delete(root.resolve(SOURCE));
    assertThat(UpToDate.holds(root)).isFalse();
  }

  @Test
  void anUnfinishedBuildNeverHolds() throws IOException {
    Files.delete(root.resolve(STAMP));
    assertThat(UpToDate.holds(root)).isFalse();
  }
}
