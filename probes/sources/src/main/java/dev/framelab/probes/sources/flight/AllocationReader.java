package dev.framelab.probes.sources.flight;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HeapPast;
import dev.framelab.probes.run.model.HeapPast.Tally;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.Tallies;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/**
 * Files each traced allocation under the frame in which the JVM's counters have it, and adds them
 * up by line and class. One thread uses it.
 */
final class AllocationReader {
  /** About 25 MB. Past this many of one thread, the older half is added up ahead of its frame. */
  private static final int MAX_WAITING = 400_000;

  /** Threads hand their events in separately, so the newest may still lack a neighbour. */
  private static final long UNSETTLED_NANOS = 50_000_000;

  private static final int MAX_REMEMBERED = 20_000;
  private static final int MAX_NAME_CHARS = 200;
  private static final String ENGINE = "dev.framelab.engine.";

  private final Recording run;
  private final Stacks stacks;
  private final Map<Long, String> frameThreads;
  private final List<String> names;
  private final IdentityHashMap<List<CodeLine>, Origin> origins = new IdentityHashMap<>();
  private final Map<RecordedStackTrace, Boolean> withOwnLine = new WeakHashMap<>();
  private final Map<String, String> typeNames = new HashMap<>();

  /** For each of the frame's threads, and last for all the others. */
  private final List<Deque<Made>> waiting = new ArrayList<>();

  private long lastFrame = -1;

  private record Made(long time, Tally what) {}

  /**
   * Who made an object.
   *
   * @param excused whether the probes did, or the engine for a load
   */
  private record Origin(@Nullable CodeLine line, boolean excused) {
    /** Goes outwards from the allocation, until it is clear who asked for it. */
    static Origin of(List<CodeLine> stack) {
      for (int i = stack.size() - 1; i >= 0; i--) {
        CodeLine line = stack.get(i);
        String type = line.type();
        if (type.startsWith("dev.framelab.probes.")
            || type.startsWith(ENGINE + "resources.AssetSystem")
            || type.startsWith(ENGINE + "resources.RenderTasks")) {
          return new Origin(null, true);
        }
        if (line.isOwn()) {
          return new Origin(line, false);
        }
        // The probes started the engine, so they are at the bottom of the render thread's stack.
        if (type.equals(ENGINE + "loop.EngineRun")) {
          break;
        }
      }
      return new Origin(null, false);
    }
  }

  AllocationReader(Recording run, Stacks stacks, Map<Long, String> frameThreads) {
    this.run = run;
    this.stacks = stacks;
    this.frameThreads = frameThreads;
    Outline outline = run.snapshot().outline();
    names =
        outline.threads().stream().limit(outline.frameThreads()).map(Outline.Track::name).toList();
    for (int i = 0; i <= names.size(); i++) {
      waiting.add(new ArrayDeque<>());
    }
  }

  void read(RecordedEvent event, long time) {
    if (origins.size() > MAX_REMEMBERED || typeNames.size() > MAX_REMEMBERED) {
      origins.clear();
      typeNames.clear();
    }
    RecordedThread thread = event.getThread();
    String name = thread == null ? null : frameThreads.get(thread.getJavaThreadId());
    int index = name == null ? -1 : names.indexOf(name);
    // The probes' threads make many objects from many stacks, and converting a stack is slow.
    if (index < 0 && !hasOwnLine(event.getStackTrace())) {
      return;
    }
    Origin origin = origins.computeIfAbsent(stacks.of(event), Origin::of);
    if (origin.excused() || (index < 0 && origin.line() == null)) {
      return;
    }
    String type =
        typeNames.computeIfAbsent(
            event.getClass("objectClass").getName(), AllocationReader::typeName);
    Deque<Made> queue = waiting.get(index < 0 ? names.size() : index);
    queue.add(new Made(time, new Tally(origin.line(), type, event.getLong("allocationSize"), 1)));
    if (queue.size() > MAX_WAITING) {
      passOn(time - UNSETTLED_NANOS);
      addUpOlderHalf(queue);
    }
  }

  /** Passes on the frames that had ended by that time of the run. */
  void passOn(long upTo) {
    Run now = run.snapshot();
    List<FrameRecord> history = now.history();
    List<FrameRecord> covered = new ArrayList<>();
    Tallies tallies = new Tallies();
    long counted = 0;
    long traced = 0;
    for (FrameRecord frame : history.subList(now.framesUpTo(lastFrame), history.size())) {
      List<Span> spans = frame.spans().all();
      if (spans.stream().anyMatch(span -> span.end() > upTo)) {
        break;
      }
      boolean measured =
          frame.number() >= now.warmup() && frame.spans().origin() >= now.samples().from();
      for (int queue = 0; queue < waiting.size(); queue++) {
        boolean ofFrame = queue < names.size();
        LongSummaryStatistics times = timesOf(spans, ofFrame ? queue : 0);
        // What came before belongs to the game's start, or to a frame that was not received.
        if (lastFrame < 0 || frame.number() != lastFrame + 1) {
          take(queue, times.getMin() - 1, unused -> {});
        }
        long bytes = take(queue, times.getMax(), measured ? tallies::add : unused -> {});
        if (measured && ofFrame) {
          traced += bytes;
          counted += Math.max(0, frame.allocated(queue));
        }
      }
      if (measured) {
        covered.add(frame);
      }
      lastFrame = frame.number();
    }
    if (!covered.isEmpty()) {
      HeapPast.Stretch stretch =
          new HeapPast.Stretch(
              covered.get(0).number(),
              covered.get(covered.size() - 1).number(),
              covered.size(),
              counted,
              traced,
              tallies.largestFirst());
      run.heap().traced(stretch, history.get(0).number());
    }
  }

  /** Turns the JVM's name of a class, such as "[[I", into Java's, such as "int[][]". */
  private static String typeName(String jvmName) {
    int dimensions = jvmName.lastIndexOf('[') + 1;
    String element = jvmName.substring(dimensions);
    if (dimensions > 0) {
      element =
          switch (element) {
            case "Z" -> "boolean";
            case "B" -> "byte";
            case "C" -> "char";
            case "S" -> "short";
            case "I" -> "int";
            case "J" -> "long";
            case "F" -> "float";
            case "D" -> "double";
            default -> element.replaceAll("^L|;$", "");
          };
    }
    // A lambda's class has a number and an address, which differ from run to run.
    element = element.replaceFirst("\\$\\$Lambda.*", "\\$\\$Lambda");
    return Figures.cut(element, MAX_NAME_CHARS) + "[]".repeat(dimensions);
  }

  private boolean hasOwnLine(@Nullable RecordedStackTrace trace) {
    return trace != null
        && withOwnLine.computeIfAbsent(
            trace,
            unseen ->
                unseen.getFrames().stream()
                    .map(RecordedFrame::getMethod)
                    .filter(Objects::nonNull)
                    .anyMatch(method -> stacks.isOwn(method.getType().getName())));
  }

  /** Takes what a thread had allocated by that time, and returns its bytes. */
  private long take(int thread, long upTo, Consumer<Tally> taker) {
    Deque<Made> queue = waiting.get(thread);
    long bytes = 0;
    while (!queue.isEmpty() && queue.element().time() <= upTo) {
      Tally made = queue.remove().what();
      taker.accept(made);
      bytes += made.bytes();
    }
    return bytes;
  }

  private static LongSummaryStatistics timesOf(List<Span> spans, int thread) {
    return spans.stream()
        .filter(span -> span.kind().thread() == thread)
        .flatMapToLong(span -> LongStream.of(span.start(), span.end()))
        .summaryStatistics();
  }

  private static void addUpOlderHalf(Deque<Made> queue) {
    Tallies older = new Tallies();
    long time = 0;
    while (queue.size() > MAX_WAITING / 2) {
      Made made = queue.remove();
      older.add(made.what());
      time = made.time();
    }
    for (Tally sum : older.largestFirst()) {
      queue.addFirst(new Made(time, sum));
    }
  }
}
