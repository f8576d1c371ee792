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

  /** Like calls since the last frame. */
  static final class Calls {
    final int place;
    final Event.Strand thread;
    final long frame;
    int change;

    Calls(int place, Event.Strand thread, long frame) {
      this.place = place;
      this.thread = thread;
      this.frame = frame;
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

  void rename(String name) {
    LoadedAsset old = facts;
    facts =
        new LoadedAsset(
            id,
            name,
            old.kind(),
            old.detail(),
            null,
            old.site(),
            old.frame(),
            old.thread(),
            old.type());
  }

  void called(int change, Event event, long frame) {
    int place = calls.size() < MAX_CALLS ? event.place : 0;
    for (int i = calls.size() - 1; i >= 0; i--) {
      Calls some = calls.get(i);
      if (some.place == place
          && Integer.signum(some.change) == change
          && Math.abs(some.change) < Integer.MAX_VALUE
          && (calls.size() >= 2 * MAX_CALLS
              || (some.frame == frame && some.thread.id() == event.thread.id()))) {
        some.change += change;
        return;
      }
    }
    Calls some = new Calls(place, event.thread, frame);
    some.change = change;
    calls.add(some);
  }
}
