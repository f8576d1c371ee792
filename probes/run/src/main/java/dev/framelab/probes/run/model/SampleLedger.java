package dev.framelab.probes.run.model;

import java.util.List;

/** The changing side of {@link Samples}, kept within bounds. Any thread may use it. */
public final class SampleLedger {
  /** Over five minutes of two threads that never rest, in about 20 MB. */
  public static final int MAX_SAMPLES = 400_000;

  private final GrowingLog<StackSample> stacks = new GrowingLog<>(new StackSample[0]);
  private final GrowingLog<MachineLoad> machine = new GrowingLog<>(new MachineLoad[0]);
  private long from;
  private long to;

  /** The sampler has been watching since this time of the run. */
  public synchronized void began(long time) {
    from = time;
    to = Math.max(to, time);
  }

  /** Takes what is new up to a time of the run. Entries that come out of order are left out. */
  public synchronized void add(List<StackSample> samples, List<MachineLoad> loads, long upTo) {
    for (StackSample sample : samples) {
      if (stacks.size() == 0 || stacks.get(stacks.size() - 1).end() <= sample.end()) {
        stacks.add(sample);
      }
    }
    for (MachineLoad load : loads) {
      if (machine.size() == 0 || machine.get(machine.size() - 1).end() < load.end()) {
        machine.add(load);
      }
    }
    to = Math.max(to, upTo);
    if (stacks.size() > MAX_SAMPLES) {
      int oldest = stacks.size() - MAX_SAMPLES * 9 / 10;
      from = stacks.get(oldest - 1).end();
      stacks.dropOldest(oldest);
    }
    if (machine.size() > MAX_SAMPLES) {
      machine.dropOldest(machine.size() - MAX_SAMPLES * 9 / 10);
    }
  }

  /** Drops what is older than the frames that are kept. */
  synchronized void dropBefore(long time) {
    int oldest = ByFrame.countUpTo(stacks.view(), StackSample::end, time);
    if (oldest > stacks.size() / 10) {
      from = Math.max(from, time);
      stacks.dropOldest(oldest);
      machine.dropOldest(ByFrame.countUpTo(machine.view(), MachineLoad::end, time));
    }
  }

  synchronized Samples snapshot() {
    return new Samples(stacks.view(), machine.view(), from, to);
  }
}
