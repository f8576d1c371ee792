package dev.framelab.probes.cpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.probes.common.files.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which solutions are taken, through which MSBuild file, and why the others are refused. */
class InstrumenterTest {
  private static final String TARGETS = "Directory.Build.targets";
  private static final String PROPS = "Directory.Build.props";

  @TempDir Path folder;
  private Path root;
  private Course course;

  @BeforeEach
  void writeSolution() throws IOException {
    root = folder.toRealPath().resolve("unzipped/work");
    course = Course.in(root);
  }

  @Test
  void theSolutionIsFoundFromItsFileFromAboveAndThroughALink() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), root);

    for (Path given : List.of(course.file("Game.sln"), folder, link)) {
      assertThat(Instrumenter.add(given).root()).isEqualTo(root);
      assertThat(Instrumenter.undo(given).files()).isNotEmpty();
    }
  }

  @Test
  void aPathThatNamesNoOneSolutionOrThatMsBuildWouldMisreadIsRefused() throws IOException {
    Course.in(folder.resolve("week%204"));

    Map.of(
            folder,
            "2 solutions: week%204, unzipped/work",
            folder.resolve("week%204"),
            "Rename the folder",
            folder.resolve("absent"),
            "There is no folder",
            course.file(Course.MESH),
            "is not a folder or a solution",
            course.file("Engine"),
            "only a part of the solution in " + root)
        .forEach(
            (given, reason) ->
                assertThatThrownBy(() -> Instrumenter.add(given))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(reason));
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "windows-1252, false",
    "GBK, false"
  })
  void filesAreReadHoweverTheyWereSaved(String encoding, boolean marked) throws IOException {
    for (String path : List.of(CountingHeader.PATH, Course.MESH, "Game.sln", Course.GRAPHICS)) {
      String text = Files.readString(course.file(path)).replace("\n", "\r\n");
      Files.write(
          course.file(path), ((marked ? "\uFEFF" : "") + text).getBytes(Charset.forName(encoding)));
    }
    assertThat(entries()).containsExactly(TARGETS);

    // This is noticed only by following the solution to the project, and on to the header.
    course.write("Engine/Defaults.props", "<Project/>");
    assertRefused(Course.GRAPHICS + " is compiled as C++14");
  }

  @Test
  void aHeaderIsKnownByItsMacrosAndNotByItsName() throws IOException {
    course.replace(CountingHeader.PATH, "void Decrement", "void TryDecrement");
    assertRefused("has no DecrementReferenceCount");

    course.replace(CountingHeader.PATH, "\t#  define", "// #define");
    assertRefused("does not define the macro EAE6320_ASSETS_DECLAREREFERENCECOUNT,");

    Files.delete(course.file(CountingHeader.PATH));
    assertRefused("no other header defines");

    course.write("Engine/Counting.hpp", Course.MACROS);
    assertRefused("The counting macros are in Engine/Counting.hpp");

    course.write(CountingHeader.PATH, Course.MACROS);
    course.write(Course.MESH, "#include <Engine/Counting.hpp>");
    assertRefused("Engine/Counting.hpp defines the counting macros too");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"../Assets/ReferenceCountedAssets.h\"",
        "\"..\\..\\Engine\\Assets\\referencecountedassets.h\"",
        "<Assets/ReferenceCountedAssets.h>",
        "<ReferenceCountedAssets.h>"
      })
  void anIncludeThatWouldGetRoundTheHooksIsRefused(String spelled) throws IOException {
    course.write(Course.MESH, "const char* all = \"/*\";\n#include " + spelled + " // */\n");

    assertRefused(Course.MESH + " has #include " + spelled);
  }

  @Test
  void theUsualPathInQuotesGetsRoundThemOnlyFromTheSolutionsOwnFolder() throws IOException {
    String include = "#include \"engine\\Assets/ReferenceCountedAssets.h\"\n";
    course.write(Course.MESH, include + "/*\n#include \"ReferenceCountedAssets.h\"\n*/");
    course.write("Engine/Graphics/unused.h", "#include \"../Assets/ReferenceCountedAssets.h\"");
    assertThat(entries()).containsExactly(TARGETS);

    course.write("All.h", "#include <Engine/Graphics/cMesh.h>");
    course.write("Game/Code/Main.cpp", "#include <All.h>");
    assertRefused(Course.MESH + " has #include");
  }

  @Test
  void aCompilerThatIsTooOldIsRefusedOnlyWhereItCounts() throws IOException {
    course.replace("Game/Game.vcxproj", "v143", "v141_xp");
    assertRefused("Game/Game.vcxproj uses the toolset v141_xp");

    course.replace("Game/Game.vcxproj", "v141_xp", "ClangCL");
    course.replace(
        Course.GRAPHICS, "<Import", "<LanguageStandard>stdcpp14</LanguageStandard><Import");
    assertRefused(Course.GRAPHICS + " is compiled as C++14");

    course.replace(Course.GRAPHICS, "stdcpp14", "stdcpp20");
    course.writeXml(
        "Engine/Defaults.props", "<AdditionalOptions>/std:c++latest</AdditionalOptions>");
    assertThat(entries()).containsExactly(TARGETS);
  }

  @Test
  void aFolderWithNoProjectOrABrokenOneIsRefused() throws IOException {
    course.write(Course.GRAPHICS, "<<<<<<< HEAD");
    assertThatThrownBy(() -> Instrumenter.add(root))
        .hasMessageContaining("Graphics.vcxproj is not valid XML");

    course.write("Game.sln", "");
    assertRefused("no Visual C++ project");
  }

  @ParameterizedTest
  @CsvSource({
    "../Directory.Build.targets, Directory.Build.targets",
    "Directory.Build.props, Directory.Build.targets",
    "Directory.Build.targets, Directory.Build.props",
    "directory.build.TARGETS, Directory.Build.props",
    "Engine/Directory.Build.targets, Directory.Build.props",
    "External/Directory.Build.targets, Directory.Build.props",
    "Docs/Directory.Build.targets, Directory.Build.targets",
    "Directory.Build.targets External/Directory.Build.props, Directory.Build.props"
  })
  void theUsersOwnBuildFilesDecideTheNameOfOurs(String theirs, String ours) throws IOException {
    for (String path : theirs.split(" ", -1)) {
      course.writeXml(path, "");
    }
    Map<String, String> before = course.contents();

    assertThat(entries()).containsExactly(ours);
    Instrumenter.undo(root);
    assertThat(course.contents()).isEqualTo(before);
  }

  @Test
  void aBuildFileBelowThatImportsTheNextOneIsNotInTheWay() throws IOException {
    course.writeXml(PROPS, "");
    course.writeXml(
        "Engine/" + TARGETS,
        "<Import Project=\"$([MSBuild]::GetPathOfFileAbove('" + TARGETS + "', '..'))\"/>");

    assertThat(entries()).containsExactly(TARGETS);
  }

  @Test
  void theEntryFileMovesWhenASettingComesInItsWay() throws IOException {
    Instrumenter.add(root);
    course.replace(
        "Engine/Defaults.props",
        "</Project>",
        "<ImportDirectoryBuildTargets>False</ImportDirectoryBuildTargets></Project>");

    assertThat(entries()).containsExactly(PROPS);
    assertThat(course.file(TARGETS)).doesNotExist();
  }

  @Test
  void withBothNamesTakenTheRefusalGivesALineThatWorks() throws IOException {
    course.writeXml(PROPS, "");
    course.writeXml("Engine/" + TARGETS, "");
    String path = "..\\FrameLab\\FrameLab.targets";
    String line =
        "<Import Project=\"%s\" Condition=\"'$(FrameLabFolder)' == '' And Exists('%s')\" />"
            .formatted(path, path);
    assertRefused("In Engine/" + TARGETS + ":\n  " + line);

    course.writeXml("Engine/" + TARGETS, line);
    assertThat(entries()).containsExactly(TARGETS);

    course.writeXml(PROPS, line.replace("..\\", ""));
    assertThat(entries()).isEmpty();
  }

  @Test
  void aProjectOutsideTheFolderNeedsTheLineItself() throws IOException {
    course.replace("Game.sln", "game\\GAME", "..\\Game\\Game");
    Files.move(course.file("Game"), root.resolveSibling("Game"));

    assertRefused("In ../Game/Game.vcxproj:");
  }

  /** Adds the hooks, and returns the files that were added beside their folder. */
  private List<String> entries() {
    return Instrumenter.add(root).files().stream()
        .filter(file -> root.equals(file.getParent()))
        .map(Disk::name)
        .toList();
  }

  private void assertRefused(String reason) throws IOException {
    Map<String, String> before = course.contents();
    assertThatThrownBy(() -> Instrumenter.add(root))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(reason, "docs/cpp.md");
    assertThat(course.contents()).isEqualTo(before);
  }
}
