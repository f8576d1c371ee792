package dev.framelab.probes.sources.stream;

import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.LoadedAsset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of one object of the program, from its first event until well after its last. */
final class Asset {
  /** Further lines and threads between two frames are added up as calls with no line. */
  private static final int MAX_CALLS = 64;

  final int id;
  final long address;

  /** False for an object that was first seen in use. */
  final boolean born;

  final ReferenceCount count = new ReferenceCount();
  final List<Calls> calls = new ArrayList<>(2);

  /** It is told to the run at the next frame, and may be renamed until then. */
  LoadedAsset facts;

  boolean told;
  boolean changed;
  boolean counted;
  boolean usedDead;
  long lastNanos;
  long peak;
  long drawnUntil;
  @Nullable Count lastTold;
  @Nullable Object lastHeldIn;
  @Nullable Object lastDrawnIn;

  /** The references that are not those of frames, as far as the phases tell the two apart. */
  long ownReferences = 1;

  /** The line of the release that first took those below 0. */
  @Nullable String oneTooMany;

  /** Null while it lives. Then it completes "It was", as in "destroyed at Game.cpp:12". */
  @Nullable String death;

  /** The dead object that had this address, while a late report of a release may still be its. */
  @Nullable Asset before;

  private @Nullable Calls lastRetains;
  private @Nullable Calls lastReleases;

  /** Like calls since the last frame. */
  static final class Calls {
    final int place;
    final Event.Strand thread;
    final long frame;
    long change;

    Calls(int place, Event.Strand thread, long frame) {
      this.place = place;
      this.thread = thread;
      this.frame = frame;
    }

    boolean areLike(int otherPlace, Event.Strand otherThread, long otherFrame) {
      return place == otherPlace && frame == otherFrame && thread.id() == otherThread.id();
    }
  }

  Asset(long address, boolean born, LoadedAsset facts) {
    this.address = address;
    this.born = born;
    this.facts = facts;
    id = facts.id();
  }

  /** Such as "mesh 'rock'". */
  String title() {
    return facts.kind() + " '" + facts.name() + "'";
  }

  /** A thread makes many like calls in a row, so the last retains and releases are kept at hand. */
  void called(int change, Event event, long frame) {
    Calls some = change > 0 ? lastRetains : lastReleases;
    if (some == null || !some.areLike(event.place, event.thread, frame)) {
      some = callsLike(change, event, frame);
      lastRetains = change > 0 ? some : lastRetains;
      lastReleases = change > 0 ? lastReleases : some;
    }
    some.change += change;
  }

  void forgetCalls() {
    calls.clear();
    lastRetains = lastReleases = null;
  }

  private Calls callsLike(int change, Event event, long frame) {
    boolean full = calls.size() >= MAX_CALLS;
    int place = full ? 0 : event.place;
    for (Calls some : calls) {
      if (Long.signum(some.change) == change
          && some.areLike(place, full ? some.thread : event.thread, frame)) {
        return some;
      }
    }
    Calls some = new Calls(place, event.thread, frame);
    calls.add(some);
    return some;
  }
}
