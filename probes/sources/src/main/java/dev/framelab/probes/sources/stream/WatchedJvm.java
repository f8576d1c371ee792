package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.Facts;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.jvm.JvmOptions;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.sources.flight.ClassSources;
import dev.framelab.probes.sources.flight.Flight;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.agrona.concurrent.AtomicBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What a Java program's FACT records say of its JVM, and the flight recording that they lead to.
 * The thread that reads the stream uses it, unless a method says otherwise.
 */
final class WatchedJvm {
  private static final int MAX_LISTED = 2_000;

  private final AtomicBuffer stream;
  private final Recording run;
  private final long pid;
  private final Flight flight;
  private final List<Path> classPath = new CopyOnWriteArrayList<>();
  private final List<String> arguments = new ArrayList<>();
  private final List<String> collectors = new ArrayList<>();
  private final Map<Long, String> frameThread = new ConcurrentHashMap<>();
  private Consumer<Path> onFolder = folder -> {};
  private volatile @Nullable Path workingFolder;
  private @Nullable Path winePrefix;
  private @Nullable ClassSources sources;
  private boolean sampled;

  WatchedJvm(AtomicBuffer stream, Recording run) {
    this.stream = stream;
    this.run = run;
    pid = Integer.toUnsignedLong(stream.getInt(Layout.OWNER));
    flight = new Flight(run, this::complain);
  }

  /** The listener learns the flight recorder's folder, which a JVM that is killed leaves behind. */
  void onFolder(Consumer<Path> listener) {
    onFolder = listener;
  }

  /** Any thread may ask. */
  List<Path> classPath() {
    return List.copyOf(classPath);
  }

  /** Any thread may ask. */
  Optional<Path> workingFolder() {
    return Optional.ofNullable(workingFolder);
  }

  /** The JVM's options, less those that FrameLab has added. */
  List<String> arguments() {
    List<String> ours = JvmOptions.needed(run.heap().snapshot().traced());
    return arguments.stream()
        .filter(option -> !ours.contains(option))
        .filter(option -> !option.matches("-javaagent:.*probes-agent[^/\\\\]*"))
        .toList();
  }

  List<String> collectors() {
    return List.copyOf(collectors);
  }

  /** Whether samples have been promised. */
  boolean isSampled() {
    return sampled;
  }

  void take(Event fact) {
    String value = fact.text(1);
    switch (fact.text(0)) {
      case Facts.WINE_PREFIX ->
          winePrefix = pathOf(value.replaceFirst("^\\\\\\?\\?\\\\(unix)?", "")).orElse(null);
      case Facts.WORKING_FOLDER -> workingFolder = pathOf(value).orElse(null);
      case Facts.TEMPORARY_FOLDER -> pathOf(value).ifPresent(flight::expectIn);
      case Facts.CLASS_PATH -> pathOf(value).ifPresent(entry -> list(classPath, entry));
      case Facts.ARGUMENT -> list(arguments, value);
      case Facts.COLLECTOR -> list(collectors, value);
      case Facts.FRAME_THREAD -> nameFrameThread(fact.a);
      case Facts.SAMPLER -> sampled = true;
      case Facts.TRACED -> run.heap().trace();
      case Facts.SAMPLES -> follow(value);
      case Facts.LAST_SAMPLE -> {
        flight.awaitLast();
        stream.putIntVolatile(Layout.SAMPLES_READ, 1);
      }
      default -> {} // A newer agent may know more.
    }
  }

  /** Waits for the samples that are still on their way, and reads no more. */
  void finish() {
    flight.awaitUpTo(run.newest().map(FrameRecord::shownAt).orElse(0L));
    if (sources != null) {
      sources.close();
    }
  }

  /** Once the JVM has ended. A user who gave it options for a recording may want its files. */
  void removeFiles() {
    if (sampled && !hasOwnRecording()) {
      flight.removeFiles(pid);
    }
  }

  private boolean hasOwnRecording() {
    return arguments.stream().anyMatch(option -> option.matches("-XX:(Start)?FlightRecord.*"));
  }

  private void nameFrameThread(long id) {
    frameThread.clear();
    frameThread.put(id, run.snapshot().outline().threads().get(0).name());
  }

  private void follow(String name) {
    if (sources != null) {
      throw Unreadable.damaged("it names a second flight recording");
    }
    Path folder = pathOf(name).filter(path -> Flight.isFolderOf(pid, path)).orElse(null);
    if (folder == null) {
      complain(
          "The game's samples are in %s, where FrameLab cannot reach them, so slow frames have no causes."
              .formatted(name));
      return;
    }
    if (!hasOwnRecording()) {
      onFolder.accept(folder);
    }
    sources = new ClassSources(classPath);
    flight.follow(folder, frameThread, sources::fileOf);
  }

  /** Wine keeps a link to each of its drives. */
  private Optional<Path> pathOf(String name) {
    if (StreamFile.WINDOWS || winePrefix == null || !name.matches("[a-yA-Y]:\\\\.*")) {
      return ProgramPaths.absolute(name);
    }
    String drive = name.substring(0, 2).toLowerCase(Locale.ROOT);
    try {
      return Optional.of(
          Path.of(
              winePrefix.toString(), "dosdevices", drive, name.substring(3).replace('\\', '/')));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Any thread may call it. */
  private void complain(String message) {
    long frame = run.newest().map(FrameRecord::number).orElse(-1L);
    run.noted(message);
    run.logged(new LogLine(frame, LogLine.Origin.LOG_ERROR, message));
  }

  private static <T> void list(List<T> entries, T entry) {
    if (entries.size() < MAX_LISTED) {
      entries.add(entry);
    }
  }
}
