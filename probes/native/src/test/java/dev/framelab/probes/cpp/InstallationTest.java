package dev.framelab.probes.cpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.cpp.Instrumenter.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is added and removed, and above all what is left alone. */
class InstallationTest {
  private static final String ENTRY = "Directory.Build.targets";
  private static final String HEADER = "FrameLab/framelab.h";
  private static final String TARGETS = "FrameLab/FrameLab.targets";
  private static final String LIST = "FrameLab/framelab-files.txt";

  @TempDir Path folder;
  private Path root;
  private Course course;
  private Map<String, String> before;

  @BeforeEach
  void writeSolution() throws IOException {
    root = folder.toRealPath().resolve("week 4 (final)");
    course = Course.in(root);
    before = course.contents();
  }

  @Test
  void itAddsOneFileAndOneFolderAndUndoLeavesNoTrace() throws IOException {
    Outcome added = Instrumenter.add(root);

    assertThat(course.contents()).containsAllEntriesOf(before);
    assertThat(course.contents().keySet())
        .filteredOn(path -> !before.containsKey(path) && !path.contains("/"))
        .containsExactly(ENTRY, "FrameLab");
    assertThat(course.file(HEADER)).hasSameBinaryContentAs(Path.of("src/main/cpp/framelab.h"));
    Path hooks = Path.of("src/main/cpp/hooks");
    try (Stream<Path> files = Files.walk(hooks)) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(course.file("FrameLab/" + hooks.relativize(file)))
                      .hasSameBinaryContentAs(file));
    }
    assertThat(Instrumenter.isInstrumented(root)).isTrue();
    assertThat(Instrumenter.isInstrumented(folder)).isFalse();

    assertThat(Instrumenter.undo(root).files()).containsExactlyInAnyOrderElementsOf(added.files());
    assertThat(course.contents()).isEqualTo(before);
    assertThat(Instrumenter.isInstrumented(root)).isFalse();
    assertThat(Instrumenter.undo(root).message()).contains("nothing was removed");
  }

  @Test
  void aPreviewNamesTheSameFilesAndWritesNothing() throws IOException {
    List<Path> files = Instrumenter.preview(root).files();

    assertThat(course.contents()).isEqualTo(before);
    assertThat(Instrumenter.add(root).files()).isEqualTo(files).allMatch(Files::isRegularFile);
  }

  @Test
  void aSecondRunKeepsTheSwitchAndMakesNothingCompileAgain() throws IOException {
    Instrumenter.add(root);
    course.replace(TARGETS, ">true</FrameLabDrawHooks>", ">false</FrameLabDrawHooks>");
    Files.setLastModifiedTime(course.file(HEADER), FileTime.fromMillis(0));
    Map<String, String> once = course.contents();

    Instrumenter.add(root);

    assertThat(course.contents()).isEqualTo(once);
    assertThat(Files.getLastModifiedTime(course.file(HEADER)).toMillis()).isZero();
    Instrumenter.undo(root);
    assertThat(course.contents()).isEqualTo(before);
  }

  @Test
  void theHooksOfAnotherVersionAreReplacedOrRemoved() throws IOException {
    Map<String, String> old =
        Map.of(
            HEADER, "old", "FrameLab/Gone/gone.h", "gone", "Directory.Build.props", "<Project/>");
    Instrumenter.add(root);
    Map<String, String> fresh = course.contents();
    Instrumenter.undo(root);

    installation().write(old);
    Instrumenter.add(root);
    assertThat(course.contents()).isEqualTo(fresh);

    installation().write(old);
    Instrumenter.undo(root);
    assertThat(course.contents()).isEqualTo(before);
  }

  @Test
  void filesThatGitOrAnEditorSavedAgainAreStillKnown() throws IOException {
    for (Path file : Instrumenter.add(root).files()) {
      Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
    }
    Files.move(course.file("FrameLab"), course.file("framelab"));

    Instrumenter.undo(root);

    assertThat(course.contents()).isEqualTo(before);
  }

  @Test
  void theEntryFileIsRemovedAfterTheFolderWasDeletedByHand() throws IOException {
    Instrumenter.add(root);
    Files.move(course.file("FrameLab"), folder.resolve("bin"));

    assertThat(Instrumenter.undo(root).files()).containsExactly(course.file(ENTRY));
    assertThat(course.contents()).isEqualTo(before);
  }

  @Test
  void whatTheUserAddedOrChangedIsKeptAndNamed() throws IOException {
    Instrumenter.add(root);
    course.write("FrameLab/Engine/notes.txt", "mine");
    course.replace(ENTRY, "</Project>", "<!-- mine --></Project>");
    Instrumenter.add(root);
    assertThat(course.file(ENTRY)).content().contains("mine");
    course.write(HEADER, "mine");

    assertRefused(HEADER + " is not as FrameLab left it");
    assertThat(Instrumenter.undo(root).message()).contains("Kept FrameLab");

    assertThat(course.contents().keySet())
        .filteredOn(path -> !before.containsKey(path))
        .containsExactly(ENTRY, "FrameLab", "FrameLab/Engine", "FrameLab/Engine/notes.txt", HEADER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"FrameLab/framelab.h", "FRAMELAB/report.html", "framelab"})
  void aFolderOrFileOfTheUsersOwnWithThatNameIsLeftAlone(String path) throws IOException {
    course.write(path, Files.readString(Path.of("src/main/cpp/framelab.h")));

    assertRefused("of its own");
    assertThat(Instrumenter.undo(root).files()).isEmpty();
    assertThat(course.file(path)).exists();
  }

  @Test
  void nothingIsWrittenOrDeletedThroughALink() throws IOException {
    Course other = Course.in(folder.resolve("other"));
    Instrumenter.add(other.root());
    Map<String, String> others = other.contents();
    Files.createSymbolicLink(course.file("FrameLab"), other.file("FrameLab"));
    assertRefused("of its own");
    Instrumenter.undo(root);
    Files.delete(course.file("FrameLab"));

    Instrumenter.add(root);
    Files.delete(course.file(HEADER));
    Files.createSymbolicLink(course.file(HEADER), other.file(HEADER));
    assertRefused(HEADER + " is not as FrameLab left it");
    Instrumenter.undo(root);

    assertThat(course.file(HEADER)).isSymbolicLink();
    assertThat(other.contents()).isEqualTo(others);
  }

  @Test
  void aDamagedListCannotNameAFileOfTheUsers() throws IOException {
    Instrumenter.add(root);
    course.write("copy.h", Files.readString(course.file(HEADER)));
    String line =
        Files.readAllLines(course.file(LIST)).stream()
            .filter(listed -> listed.endsWith(HEADER))
            .findFirst()
            .orElseThrow();
    course.write(
        LIST,
        line.replace(HEADER, "copy.h") + "\n" + line.replace(HEADER, "FrameLab/../copy.h") + "\n?");

    Instrumenter.undo(root);

    assertThat(course.file("copy.h")).exists();
  }

  @Test
  void aFailureHalfWayLeavesNothingOrSomethingThatUndoRemoves() throws IOException {
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put(HEADER, "new");
    texts.put("FrameLab/a/b/" + "long".repeat(100), "No file system takes this name.");

    assertThatThrownBy(() -> installation().write(texts)).hasMessageContaining("Cannot write");
    assertThat(course.contents()).isEqualTo(before);

    Instrumenter.add(root);
    assertThatThrownBy(() -> installation().write(texts)).hasMessageContaining("Cannot write");
    Instrumenter.undo(root);
    assertThat(course.contents()).isEqualTo(before);
  }

  private Installation installation() {
    return new Installation(new Disk(), root, "");
  }

  private void assertRefused(String reason) throws IOException {
    Map<String, String> now = course.contents();
    assertThatThrownBy(() -> Instrumenter.add(root))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(reason);
    assertThat(course.contents()).isEqualTo(now);
  }
}
