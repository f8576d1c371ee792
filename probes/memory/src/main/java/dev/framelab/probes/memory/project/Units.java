package dev.framelab.probes.memory.project;

import dev.framelab.probes.common.files.Scratch;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.clang.Clang;
import dev.framelab.probes.memory.clang.Sources;
import dev.framelab.probes.memory.clang.TranslationUnit;
import dev.framelab.probes.memory.layout.Build;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The files that clang has read for one build. Each is read once. */
final class Units {
  private final Clang clang;
  private final Scratch scratch;
  private final ProjectFiles files;
  private final LayoutOptions options;
  private final Build build;
  private final List<String> prelude;
  private final Map<Path, TranslationUnit> read = new LinkedHashMap<>();

  Units(
      Clang clang,
      Scratch scratch,
      ProjectFiles files,
      LayoutOptions options,
      Target target,
      List<String> prelude) {
    this.clang = clang;
    this.scratch = scratch;
    this.files = files;
    this.options = options;
    this.prelude = prelude;
    build = new Build(target, options.config());
  }

  Build build() {
    return build;
  }

  TranslationUnit of(Path file) throws IOException {
    TranslationUnit unit = read.get(file);
    if (unit == null) {
      List<Path> folders = new ArrayList<>();
      for (Path folder : options.includeFolders()) {
        folders.add(folder.toRealPath());
      }
      ProjectFiles.solutionFolder(Objects.requireNonNull(file.getParent())).ifPresent(folders::add);
      folders.add(files.root());
      Sources sources =
          new Sources(folders, files.all(), options.defines(), files.buildFiles().macros());
      unit = new TranslationUnit(clang, scratch, sources, build, file, prelude);
      read.put(file, unit);
    }
    return unit;
  }

  Collection<TranslationUnit> read() {
    return read.values();
  }
}
