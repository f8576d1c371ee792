package dev.framelab.engine.resources;

import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.logging.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Logs each fault once and counts its repeats, without allocating. Any thread may report. */
public final class FaultLog {
  private final List<Entry> entries = new ArrayList<>();
  private final AssetListener listener;
  private final int capacity;

  /** One fault of one asset. A full frame is nobody's fault in particular, and has no asset. */
  public record Entry(Fault fault, @Nullable GpuAsset asset, String message, AtomicLong count) {}

  FaultLog(AssetListener listener, int capacity) {
    this.listener = listener;
    this.capacity = capacity;
  }

  public synchronized void report(Fault fault, @Nullable GpuAsset asset) {
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (entry.fault() == fault && entry.asset() == asset) {
        entry.count().incrementAndGet();
        return;
      }
    }
    if (asset != null && entries.size() >= Limits.DISTINCT_FAULTS) {
      report(fault, null);
      return;
    }
    add(fault, asset, message(fault, asset));
  }

  /** Reports a fault that has its own words. Those tell it from others of its kind. */
  public synchronized void reportInWords(Fault fault, String message) {
    for (Entry entry : entries) {
      if (entry.message().equals(message)) {
        entry.count().incrementAndGet();
        return;
      }
    }
    if (entries.size() >= Limits.DISTINCT_FAULTS) {
      report(fault, null);
    } else {
      add(fault, null, message);
    }
  }

  private void add(Fault fault, @Nullable GpuAsset asset, String message) {
    Entry entry = new Entry(fault, asset, message, new AtomicLong(1));
    entries.add(entry);
    Journal.error(fault.id() + ": " + entry.message());
    listener.faultOccurred(entry);
  }

  private String message(Fault fault, @Nullable GpuAsset asset) {
    Object what = asset == null ? "further assets" : asset;
    return switch (fault) {
      case OVER_RELEASE -> "The game released " + what + " without holding a reference.";
      case USE_AFTER_FREE -> "The game used " + what + " after the last release.";
      case COUNT_OVERFLOW -> "The count of " + what + " is at its limit of 65,535.";
      case MODEL_INCOMPLETE -> "Further models lack some of their files.";
      case OVER_CAPACITY ->
          "A frame was given more pairs than its capacity of %s, and dropped the rest."
              .formatted(capacity);
    };
  }
}
