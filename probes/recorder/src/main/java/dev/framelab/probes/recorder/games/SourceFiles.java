package dev.framelab.probes.recorder.games;

import dev.framelab.probes.common.code.SourceTree;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Offers the compiler the source files around a game's, and keeps what it writes in memory. */
final class SourceFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

  /** The names of the classes that came from the game's own file. */
  final Set<String> ownClasses = new HashSet<>();

  private final List<SourceText> offered = new ArrayList<>();
  private final SourceTree tree;
  private final boolean offersSources;

  SourceFiles(StandardJavaFileManager disk, SourceTree tree, boolean offersSources) {
    super(disk);
    this.offersSources = offersSources;
    this.tree = tree;
  }

  /** The files that the compiler has needed besides the game's own. */
  List<String> namesRead() {
    return offered.stream().filter(SourceText::wasRead).map(SourceText::getName).sorted().toList();
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (!offersSources || !StandardLocation.SOURCE_PATH.equals(location)) {
      return super.list(location, packageName, kinds, recurse);
    }
    List<SourceText> sources =
        Stream.ofNullable(tree.folderOf(packageName).toFile().listFiles())
            .flatMap(Stream::of)
            .filter(file -> file.getName().endsWith(".java") && file.isFile())
            .filter(file -> SourceVersion.isIdentifier(stem(file)))
            .map(file -> source(file, packageName))
            .toList();
    offered.addAll(sources);
    return List.copyOf(sources);
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof SourceText source
        ? source.className()
        : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    if (sibling instanceof SourceText source && source.className().isEmpty()) {
      ownClasses.add(name);
    }
    return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
      }
    };
  }

  private SourceText source(File file, String packageName) {
    Path path = file.toPath();
    Path from = path.startsWith(tree.folder()) ? tree.folder() : tree.root();
    return new SourceText(
        path,
        from.relativize(path).toString().replace(File.separatorChar, '/'),
        packageName.isEmpty() ? stem(file) : packageName + "." + stem(file));
  }

  private static String stem(File file) {
    return file.getName().replaceFirst("\\.java$", "");
  }
}
