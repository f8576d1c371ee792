package dev.framelab.probes.memory.clang;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.layout.Config;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a code base is compiled.
 *
 * @param includeFolders searched in order
 * @param files all of a project's C++, for includes that rely on a folder which is not listed
 * @param defines each {@code NAME} or {@code NAME=VALUE}, after {@code x64:} or {@code x86:} if it
 *     is for one target
 * @param projectMacros the macros that the project's own build files define somewhere
 */
public record Sources(
    List<Path> includeFolders, List<Path> files, List<String> defines, Set<String> projectMacros) {
  private static final Pattern DEFINE = Pattern.compile("(?:(x64|x86):)?(([A-Za-z_]\\w*)(=.*)?)");

  public Sources {
    includeFolders = List.copyOf(includeFolders);
    files = List.copyOf(files);
    defines = List.copyOf(defines);
    projectMacros = Set.copyOf(projectMacros);
  }

  /** Throws {@link BadInputException} unless this can be one of {@link #defines}. */
  public static void checkDefine(String define) {
    parse(define);
  }

  /** The course's macros for a build, then the user's. */
  List<String> definesFor(Build build) {
    List<String> all = new ArrayList<>();
    all.add("EAE6320_PLATFORM_WINDOWS");
    all.add(build.target() == Target.X64 ? "EAE6320_PLATFORM_D3D" : "EAE6320_PLATFORM_GL");
    all.add(build.config() == Config.DEBUG ? "_DEBUG" : "NDEBUG");
    for (String define : defines) {
      Matcher parts = parse(define);
      if (parts.group(1) == null || parts.group(1).equals(build.target().id())) {
        all.add(parts.group(2));
      }
    }
    return all;
  }

  /** The macros whose presence or absence is deliberate. */
  Set<String> decidedMacros() {
    Set<String> names =
        new HashSet<>(
            Set.of("EAE6320_PLATFORM_WINDOWS", "EAE6320_PLATFORM_D3D", "EAE6320_PLATFORM_GL"));
    defines.forEach(define -> names.add(parse(define).group(3)));
    return names;
  }

  private static Matcher parse(String define) {
    Matcher parts = DEFINE.matcher(define);
    if (!parts.matches()) {
      throw new BadInputException(
          "-D " + define + " is not a macro. Give NAME, NAME=VALUE, x64:NAME or x86:NAME.");
    }
    return parts;
  }
}
