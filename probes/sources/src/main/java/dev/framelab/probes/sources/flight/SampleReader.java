package dev.framelab.probes.sources.flight;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.jvm.FlightEvents;
import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.MachineLoad;
import dev.framelab.probes.run.model.SampleLedger;
import dev.framelab.probes.run.model.StackSample;
import dev.framelab.probes.run.model.StackSample.State;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/** Turns the flight recorder's events into a run's samples. One thread uses it. */
final class SampleReader {
  private static final long PERIOD_NANOS = FlightEvents.PERIOD.toNanos();
  private static final int TURNS_REMEMBERED = 16;
  private static final int MAX_NAME_CHARS = 100;

  /** A sleep may overrun by this much. Any more was spent waiting for a processor. */
  private static final Duration OVERSLEEP = Duration.ofMillis(2);

  private final SampleLedger ledger;
  private final Stacks stacks;
  private final Map<Long, String> frameThreads;
  private final List<StackSample> waiting = new ArrayList<>();
  private final List<MachineLoad> loads = new ArrayList<>();

  /** The threads of the latest samples in native code, newest first. */
  private final Deque<Long> nativeTurns = new ArrayDeque<>();

  /** When JFR last sampled each of the frame's threads, or it was last found overdue. */
  private final Map<String, Long> lastSeen = new HashMap<>();

  private long lastNative;
  private long tickNanos = PERIOD_NANOS;

  SampleReader(SampleLedger ledger, Stacks stacks, Map<Long, String> frameThreads) {
    this.ledger = ledger;
    this.stacks = stacks;
    this.frameThreads = frameThreads;
  }

  /** Takes any event, with the time of the run at which it ended. */
  void read(RecordedEvent event, long time) {
    long nanos = Math.min(time, event.getDuration().toNanos());
    switch (event.getEventType().getName()) {
      case "jdk.ExecutionSample" ->
          add(event, event.getThread("sampledThread"), State.RUNNING, time, tickNanos);
      case "jdk.NativeMethodSample" -> inNative(event, event.getThread("sampledThread"), time);
      case FlightEvents.OVERDUE -> overdue(event, time);
      case "jdk.ThreadSleep" ->
          waited(event, State.SLEEPING, time, nanos, event.getDuration("time"));
      case "jdk.ThreadPark", "jdk.JavaMonitorWait" ->
          waited(event, State.WAITING, time, nanos, event.getDuration("timeout"));
      case "jdk.JavaMonitorEnter" -> waited(event, State.WAITING, time, nanos, Duration.ZERO);
      case "jdk.SystemGC" -> add(event, event.getThread(), State.COLLECTING, time, nanos);
      case "jdk.AllocationRequiringGC" -> add(event, event.getThread(), State.OUT_OF_ROOM, time, 0);
      case "jdk.GCPhasePause" ->
          waiting.add(new StackSample("", State.PAUSED, time, nanos, List.of()));
      case "jdk.CPULoad" -> {
        int own = thousandths(event.getFloat("jvmUser") + event.getFloat("jvmSystem"));
        loads.add(new MachineLoad(time, own, thousandths(event.getFloat("machineTotal"))));
      }
      default -> {}
    }
  }

  /** Every event up to that time of the run has been read. */
  void passOn(long upTo) {
    waiting.sort(Comparator.comparingLong(StackSample::end));
    List<StackSample> due = waiting.subList(0, ByFrame.countUpTo(waiting, StackSample::end, upTo));
    ledger.add(due, loads, upTo);
    due.clear();
    loads.clear();
  }

  /**
   * At each tick JFR samples every thread that is in Java code, but only one of those in native
   * code, in turn. So such a sample stands for as many ticks as there are threads taking turns.
   */
  private void inNative(RecordedEvent event, @Nullable RecordedThread thread, long time) {
    long gap = time - lastNative;
    lastNative = time;
    // The sampler's own work makes its ticks a little longer than was asked for.
    if (gap >= PERIOD_NANOS && gap < 2 * PERIOD_NANOS) {
      tickNanos += (gap - tickNanos) / 8;
    }
    if (thread != null) {
      long id = thread.getJavaThreadId();
      long others = nativeTurns.stream().takeWhile(other -> other != id).distinct().count();
      nativeTurns.addFirst(id);
      if (nativeTurns.size() > TURNS_REMEMBERED) {
        nativeTurns.removeLast();
      }
      add(event, thread, State.NATIVE, time, tickNanos * (others + 1));
    }
  }

  /**
   * Such a stack stands only for time that JFR's own samples, which are more exact, have missed.
   */
  private void overdue(RecordedEvent event, long time) {
    String thread = frameThreads.get(event.getLong("threadId"));
    long unseen = time - lastSeen.getOrDefault(thread, 0L);
    String text = event.getString("stack");
    if (text == null) {
      return; // JFR pools repeated strings, and can hand an event over ahead of its string.
    }
    List<CodeLine> stack = stacks.parse(text);
    if (thread != null && unseen >= FlightEvents.OVERDUE_PERIOD.toNanos() && !isInProbe(stack)) {
      lastSeen.put(thread, time);
      long nanos = Math.min(unseen, FlightEvents.OVERDUE_PERIOD.toNanos() * 5 / 4);
      waiting.add(new StackSample(thread, State.RUNNING, time, nanos, stack));
    }
  }

  /** The limit is how long the thread had asked to wait at most, if it is above 0. */
  private void waited(RecordedEvent event, State state, long end, long nanos, Duration limit) {
    boolean overran =
        !limit.isNegative()
            && !limit.isZero()
            && limit.compareTo(Duration.ofNanos(nanos).minus(OVERSLEEP)) < 0;
    add(event, event.getThread(), state, end, overran ? limit.plus(OVERSLEEP).toNanos() : nanos);
  }

  private void add(
      RecordedEvent event, @Nullable RecordedThread thread, State state, long end, long nanos) {
    if (thread == null) {
      return;
    }
    String frameThread = frameThreads.get(thread.getJavaThreadId());
    boolean waits = state == State.SLEEPING || state == State.WAITING;
    // Another thread's waits hold no frame up, and it may wait in native code for ever.
    if (frameThread == null && (waits || state == State.NATIVE)) {
      return;
    }
    if (frameThread != null) {
      lastSeen.put(frameThread, end);
    }
    List<CodeLine> stack = stacks.of(event);
    boolean theGames = CodeLine.deepestOwn(stack).isPresent();
    if ((theGames || (frameThread != null && !waits)) && !isInProbe(stack)) {
      String name = frameThread != null ? frameThread : nameOf(thread);
      waiting.add(new StackSample(name, state, end, nanos, stack));
    }
  }

  /** A game may give one of its own threads the name of one that makes frames. */
  private String nameOf(RecordedThread thread) {
    String name = Figures.cut(String.valueOf(thread.getJavaName()), MAX_NAME_CHARS);
    return (frameThreads.containsValue(name) ? name + " (the game's)" : name).intern();
  }

  /**
   * Whether the agent was at work, or the engine had called the probes. The work that the user adds
   * with a dial is kept.
   */
  private static boolean isInProbe(List<CodeLine> stack) {
    boolean inEngine = false;
    boolean inProbe = false;
    for (CodeLine line : stack) {
      if (line.type().startsWith("dev.framelab.probes.agent.")) {
        return true;
      }
      inEngine |= line.type().startsWith("dev.framelab.engine.");
      if (inEngine && line.type().startsWith("dev.framelab.probes.")) {
        inProbe = !line.method().equals("addWork");
      }
    }
    return inProbe;
  }

  private static int thousandths(float share) {
    return Math.max(0, Math.min(1000, Math.round(share * 1000)));
  }
}
