package dev.framelab.engine.profile.hook;

/**
 * Hears of zones and counters, on whichever thread uses them. An id is the name's place in {@link
 * Hook#ZONES} or {@link Hook#COUNTERS}, or the limit itself for a name that had no room there.
 */
public interface Watcher {
  void opened(int zone);

  void closed(int zone);

  void counted(int counter, double value);
}
