package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.AssetUse;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.Run;
import java.util.List;

/**
 * What is known of one asset that outlived the clean-up.
 *
 * @param references those that the game itself left, apart from any that other assets hold
 * @param lastFrame the last that drew it, or -1 if none is known
 * @param counted whether every one of the game's calls on it is in its tally
 */
record LeakedAsset(
    AssetHistory history, int references, Fate fate, long lastFrame, boolean counted) {
  /** In rising order of how much it tells about where the release is missing. */
  enum Fate {
    UNKNOWN,
    NEVER_DRAWN,
    DRAWN_TO_THE_END,
    NO_LONGER_DRAWN
  }

  static LeakedAsset of(Run run, AssetHistory history, int references) {
    AssetUse use = history.use();
    int fromLoad = history.links().part() ? 0 : 1;
    boolean counted =
        run.has(Capability.CALLS)
            && use.complete()
            && fromLoad + use.retains() - use.releases() == references;
    long until = use.drawnUntil() == null ? drawnUntil(run, history.counts()) : use.drawnUntil();
    if (until <= 0) {
      return new LeakedAsset(
          history, references, until == 0 ? Fate.NEVER_DRAWN : Fate.UNKNOWN, -1, counted);
    }
    Fate fate = until > run.newestFrame() ? Fate.DRAWN_TO_THE_END : Fate.NO_LONGER_DRAWN;
    return new LeakedAsset(history, references, fate, until - 1, counted);
  }

  AssetUse use() {
    return history.use();
  }

  /** One line of a list. */
  String summary(Run run) {
    String seen = LeakStory.seen(run);
    return "'%s': %s, %s in frame %s%s"
        .formatted(
            history.asset().name(),
            run.knowsFinalCount(history) ? Figures.count(references, "reference") : "alive",
            LeakStory.born(run),
            history.asset().frame(),
            switch (fate) {
              case UNKNOWN -> "";
              case NEVER_DRAWN -> ", never drawn";
              case DRAWN_TO_THE_END -> ", " + seen + " to the end";
              case NO_LONGER_DRAWN -> ", last " + seen + " in frame " + lastFrame;
            });
  }

  /**
   * For a source that does not say when an asset was last drawn, the counts tell, provided that no
   * frame since has been lost. Returns -1 where they do not.
   */
  private static long drawnUntil(Run run, List<Count> counts) {
    int last = counts.size() - 1;
    while (last >= 0 && counts.get(last).drawn() == 0) {
      last--;
    }
    if (last < 0 || counts.get(last).drawn() < 0) {
      return -1;
    }
    long end = run.newestFrame() + 1;
    long until = last == counts.size() - 1 ? end : counts.get(last + 1).frame();
    boolean noneLost = run.history().size() - run.framesUpTo(until - 2) == end - until + 1;
    return noneLost ? until : -1;
  }
}
