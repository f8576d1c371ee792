package dev.framelab.workbench.source;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** One search for the files of one name, in folders and archives, within limits. */
final class FileSearch {
  static final int MAX_ENTRIES = 200_000;

  private static final int MAX_DEPTH = 40;
  private static final int MAX_FILES = 50;

  private final String name;
  private final Predicate<String> wanted;
  private final Set<Path> seen = new HashSet<>();
  private int entriesLeft;
  private int filesLeft = MAX_FILES;
  private boolean cut;

  /** The predicate is asked about each file of that name, by its path with forward slashes. */
  FileSearch(String name, Predicate<String> wanted, int maxEntries) {
    this.name = name;
    this.wanted = wanted;
    entriesLeft = maxEntries;
  }

  /** Whether a limit ended it, so that a file may have been missed. */
  boolean wasCut() {
    return cut;
  }

  /** No file is given twice, even by a later call. What cannot be listed is passed over. */
  List<SourceFile> in(List<Path> roots) {
    List<SourceFile> all = new ArrayList<>();
    for (Path root : roots) {
      List<SourceFile> found = new ArrayList<>();
      try {
        if (Files.isDirectory(root)) {
          walk(root, found);
        } else if (Files.isRegularFile(root) && seen.add(root.toRealPath())) {
          list(root, found);
        }
      } catch (IOException | IllegalArgumentException e) {
        // A damaged archive holds nothing that can be shown, and the other places may.
      }
      found.sort(Comparator.comparing(SourceFile::place));
      all.addAll(found);
    }
    return all;
  }

  private void walk(Path root, List<SourceFile> found) throws IOException {
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        MAX_DEPTH,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            String own = Places.name(folder);
            if (!folder.equals(root) && (own.startsWith(".") || own.equals("node_modules"))) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            return next();
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (attributes.isRegularFile()
                && Places.name(file).equals(name)
                && seen.add(file.toRealPath())
                && takes(file.toString().replace('\\', '/'))) {
              found.add(SourceFile.of(file));
            }
            return next();
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            return next();
          }
        });
  }

  private void list(Path archive, List<SourceFile> found) throws IOException {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      for (ZipEntry entry :
          zip.stream()
              .takeWhile(unused -> goesOn())
              .filter(entry -> ("/" + entry.getName()).endsWith("/" + name))
              .toList()) {
        if (takes("/" + entry.getName())) {
          found.add(SourceFile.of(zip, entry));
        }
      }
    }
  }

  private boolean takes(String path) {
    if (!wanted.test(path)) {
      return false;
    }
    cut |= filesLeft <= 0;
    return filesLeft-- > 0;
  }

  private FileVisitResult next() {
    return goesOn() ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
  }

  /** The thread is interrupted when the user has asked for something else. */
  private boolean goesOn() {
    cut |= entriesLeft-- <= 0 || Thread.currentThread().isInterrupted();
    return !cut;
  }
}
