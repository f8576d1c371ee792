package dev.framelab.probes.cpp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A small solution in the course's shape: a library that counts, a game, and an old C tool. */
record Course(Path root) {
  static final String GRAPHICS = "Engine/Graphics/Graphics.vcxproj";
  static final String MESH = "Engine/Graphics/cMesh.h";
  static final String TOOL = "External/Lua/Lua.vcxproj";
  static final String MACROS =
      """
      // Zählt die Referenzen.
      #pragma once
      #define EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS() \\
        void IncrementReferenceCount() { ++m_referenceCount; } \\
        void DecrementReferenceCount() { --m_referenceCount; }
      \t#  define EAE6320_ASSETS_DECLAREREFERENCECOUNT() unsigned short m_referenceCount = 1;
      """;

  static Course in(Path root) throws IOException {
    Course course = new Course(root);
    course.write(
        "Game.sln",
        """
        Project("{1}") = "Graphics", "Engine\\Graphics\\Graphics.vcxproj", "{2}"
        Project("{1}") = "Game", "game\\GAME.vcxproj", "{3}"
        Project("{1}") = "Lua", "External\\Lua\\Lua.vcxproj", "{4}"
        """);
    course.write(CountingHeader.PATH, MACROS);
    course.writeXml("Engine/Defaults.props", "<LanguageStandard>stdcpp17</LanguageStandard>");
    course.writeXml(GRAPHICS, project("v142", "..\\Defaults.props", "cMesh.cpp"));
    course.write("Engine/Graphics/cMesh.cpp", "#include \"cMesh.h\"\n");
    course.write(MESH, "#include <Engine/Assets/ReferenceCountedAssets.h>\n");
    course.writeXml(
        "Game/Game.vcxproj", project("v143", "$(SolutionDir)Engine\\Defaults.props", "**\\*.cpp"));
    course.write("Game/Code/Main.cpp", "#include <Engine\\Graphics\\cmesh.h>\n");
    course.writeXml(TOOL, project("v120", "absent.props", "lua.c"));
    course.write("External/Lua/lua.c", "int main(void) { return 0; }\n");
    return course;
  }

  private static String project(String toolset, String sheet, String source) {
    return "<PlatformToolset>%s</PlatformToolset><Import Project=\"%s\"/><ClCompile Include=\"%s\"/>"
        .formatted(toolset, sheet, source);
  }

  Path file(String path) {
    return root.resolve(path);
  }

  void write(String path, String text) throws IOException {
    Files.createDirectories(Disk.folderOf(file(path)));
    Files.writeString(file(path), text);
  }

  void writeXml(String path, String inside) throws IOException {
    write(path, "<Project>" + inside + "</Project>");
  }

  void replace(String path, String old, String text) throws IOException {
    String before = Files.readString(file(path));
    if (!before.contains(old)) {
      throw new AssertionError(path + " has no " + old);
    }
    write(path, before.replace(old, text));
  }

  /** Every file's bytes, every folder and every link. */
  Map<String, String> contents() throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> all = Files.walk(root)) {
      for (Path path : all.toList()) {
        contents.put(
            Disk.relative(root, path),
            Files.isSymbolicLink(path)
                ? "a link to " + Files.readSymbolicLink(path)
                : Files.isDirectory(path) ? "a folder" : Files.readString(path, ISO_8859_1));
      }
    }
    return contents;
  }
}
