package dev.framelab.probes.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.HookFolder;
import dev.framelab.probes.common.files.OutputFile;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that FrameLab has added to one solution. A list in its folder gives each one's
 * fingerprint, so any version of FrameLab knows them. A file that differs from the list is the
 * user's, and is never replaced or deleted.
 */
final class Installation {
  /** The one line that the user is asked to change. */
  static final Pattern SWITCH = Pattern.compile("<FrameLabDrawHooks>[^<]*</FrameLabDrawHooks>");

  private static final Pattern LINE =
      Pattern.compile(
          "\\p{XDigit}{64} (Directory\\.Build\\.(props|targets)|FrameLab(/\\.?\\w[\\w.+-]*)+)");
  private static final String HEADING =
      "# What \"framelab instrument\" added. Its --undo removes those that have not changed.\n";

  private final Path root;
  private final Path folder;
  private final Path list;

  /** Each has a fingerprint, a space and a path from the root. */
  private final Set<String> lines = new LinkedHashSet<>();

  /** The entry file is known by its text too, since a clone may have it without the folder. */
  Installation(Disk disk, Path root, String entryText) {
    this.root = root;
    folder = disk.find(root, HookFolder.NAME).orElse(root.resolve(HookFolder.NAME));
    list = folder.resolve(HookFolder.LIST);
    if (exists()) {
      Disk.text(list).lines().filter(LINE.asMatchPredicate()).forEach(lines::add);
    }
    EntryFile.NAMES.stream()
        .filter(name -> isPlain(file(name)))
        .filter(name -> line(name, Disk.text(file(name))).equals(line(name, entryText)))
        .forEach(name -> lines.add(line(name, entryText)));
  }

  boolean exists() {
    return isPlain(list);
  }

  /** Where a path from the root is, in the letter case that FrameLab's folder has now. */
  Path file(String path) {
    String inside = HookFolder.NAME + "/";
    return path.startsWith(inside)
        ? folder.resolve(path.substring(inside.length()))
        : root.resolve(path);
  }

  boolean owns(Path file) {
    return paths().anyMatch(path -> file(path).equals(file) && owns(path));
  }

  /** Refuses to go on if writing these paths would replace anything of the user's. */
  void requireRoomFor(Collection<String> paths) {
    if (Files.exists(folder, NOFOLLOW_LINKS) && !exists()) {
      throw CannotHook.because(
          root,
          "It has a %s of its own, and the hooks need that name for their folder. Rename or move it."
              .formatted(Disk.name(folder)));
    }
    for (String path : paths) {
      if (isBehindLink(file(path)) || (Files.exists(file(path)) && !owns(path))) {
        throw CannotHook.because(
            root,
            path + " is not as FrameLab left it, so it is not replaced. Move or delete it first.");
      }
    }
  }

  /** Makes these the files that FrameLab has here. After a failure, a first attempt is undone. */
  void write(Map<String, String> texts) {
    boolean first = !exists();
    List<String> wanted =
        texts.entrySet().stream().map(file -> line(file.getKey(), file.getValue())).toList();
    List<String> obsolete = paths().filter(path -> !texts.containsKey(path)).toList();
    try {
      // The list comes first and has both versions, so that it is true wherever this stops.
      lines.addAll(wanted);
      writeList(lines);
      texts.forEach((path, text) -> writeIfDifferent(file(path), text));
      obsolete.forEach(this::remove);
      writeList(wanted);
    } catch (BadInputException e) {
      if (first) {
        removeAll();
      }
      throw e;
    }
  }

  /** Returns the files that it deleted. The list goes last, so that a second try can finish. */
  List<Path> removeAll() {
    List<Path> removed = new ArrayList<>();
    // The entry file goes first, so that the build never meets half of the hooks.
    paths().sorted().filter(this::remove).map(this::file).forEach(removed::add);
    if (exists()) {
      delete(list);
      removed.add(list);
      delete(folder);
    }
    return removed;
  }

  /** What is still there of the folder and the entry file. */
  List<Path> leftovers() {
    Stream<Path> entries = paths().filter(EntryFile.NAMES::contains).map(this::file);
    return Stream.concat(entries, Stream.of(folder))
        .filter(file -> Files.exists(file, NOFOLLOW_LINKS))
        .toList();
  }

  private Stream<String> paths() {
    return lines.stream().map(line -> line.substring(line.indexOf(' ') + 1)).distinct();
  }

  private boolean owns(String path) {
    return isPlain(file(path)) && lines.contains(line(path, Disk.text(file(path))));
  }

  private boolean remove(String path) {
    boolean owned = owns(path);
    if (owned) {
      delete(file(path));
    }
    for (Path above = Disk.folderOf(file(path));
        above.startsWith(folder) && !above.equals(folder);
        above = Disk.folderOf(above)) {
      if (Files.isDirectory(above) && !isBehindLink(above)) {
        delete(above);
      }
    }
    return owned;
  }

  private void writeList(Collection<String> listed) {
    writeIfDifferent(list, listed.stream().collect(joining("\n", HEADING, "\n")));
  }

  /** An untouched file keeps its time, so nothing is compiled again. */
  private void writeIfDifferent(Path file, String text) {
    if (isPlain(file) && Disk.text(file).equals(text)) {
      return;
    }
    Path parent = Disk.folderOf(file);
    boolean made = !Files.isDirectory(parent);
    try {
      Files.createDirectories(parent);
      OutputFile.write(file, out -> out.write(text.getBytes(UTF_8)));
    } catch (IOException e) {
      throw Disk.failure("make", parent, e);
    } catch (BadInputException e) {
      if (made) {
        delete(parent);
      }
      throw e;
    }
  }

  private static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (DirectoryNotEmptyException e) {
      // What is left in it is the user's, or is still needed.
    } catch (IOException e) {
      throw Disk.failure("delete", file, e);
    }
  }

  private boolean isPlain(Path file) {
    return Files.isRegularFile(file) && !isBehindLink(file);
  }

  private boolean isBehindLink(Path file) {
    return Stream.iterate(file, step -> !step.equals(root), Disk::folderOf)
        .anyMatch(Files::isSymbolicLink);
  }

  /** Git and editors change line ends and byte order marks unasked, so those do not count. */
  private static String line(String path, String text) {
    String essence = SWITCH.matcher(text).replaceAll("").replace("\r", "");
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(essence.getBytes(UTF_8));
      return HexFormat.of().formatHex(digest) + " " + path;
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
