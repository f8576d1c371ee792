package dev.framelab.probes.agent.gl;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.agent.game.Sites;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.common.stream.RecordType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Tells FrameLab what becomes of the game's objects. Any thread may use it. */
final class Ledger {
  /** Fewer than FrameLab remembers, so that it knows every object that is named here. */
  static final int REMEMBERED_DEAD = 10_000;

  /** Each takes about 100 bytes of the game's heap. */
  private static final int MAX_ALIVE = 250_000;

  private static final long FIRST_KEY = 16;

  /** One for each kind, so that a flood of buffers does not hide the line of a texture. */
  private static final Map<Kind, Ration> BIRTHS = new EnumMap<>(Kind.class);

  private static final Ration DEATHS =
      new Ration("The game deletes so many objects that only some deletions have a line.");
  private static final Ration MISUSES =
      new Ration("The game uses so many deleted objects that only some uses are counted.");
  private static final Ration LABELS =
      new Ration("The game labels objects so often that only some labels are shown.");

  private static final List<GlObject> RESIZED = new ArrayList<>();
  private static final List<GlObject> ORPHANS = new ArrayList<>();

  private static long nextKey = FIRST_KEY;
  private static volatile long deaths;

  static {
    for (Kind kind : Kind.values()) {
      BIRTHS.put(
          kind,
          new Ration("The game makes so many objects of one kind that only some have a line."));
    }
  }

  private Ledger() {}

  static boolean remembers(GlObject object) {
    return object.isAlive() || deaths - object.death < REMEMBERED_DEAD;
  }

  /** The place of the line that is making objects of that kind, or 0. */
  static int birthplace(Kind kind) {
    return place(requireNonNull(BIRTHS.get(kind)));
  }

  static int deathplace() {
    return place(DEATHS);
  }

  static GlObject born(Kind kind, int name, int place, Names names) {
    Watch watch = Watch.current();
    if (watch == null) {
      return kind.newObject(name);
    }
    watch.overhead().begin();
    GlObject object = kind.newObject(name);
    object.key = newKey();
    if (object.key - FIRST_KEY - deaths == MAX_ALIVE) {
      // The frames so far are exact, and they show where the objects come from.
      Watch.giveUp(
          "The game has 250,000 OpenGL objects alive, which is all that FrameLab can follow.");
    }
    String title = kind.noun.concat(" ").concat(Integer.toUnsignedString(name));
    watch.lane().write(RecordType.CREATED, place, object.key, 0, kind.noun, title);
    names.put(object);
    watch.overhead().end();
    return object;
  }

  /** Reads the label from that address, where it ends with a zero if its length is negative. */
  static void labelled(GlObject object, long address, int length) {
    Watch watch = Watch.current();
    if (watch != null && object.isAlive() && LABELS.take(watch)) {
      watch.overhead().begin();
      watch.lane().write(RecordType.NAMED, 0, object.key, 0, Drivers.get().text(address, length));
      watch.overhead().end();
    }
  }

  /** Its size is told at the frame's end, since it may change many times until then. */
  static synchronized void resized(GlObject object) {
    if (!object.resized) {
      object.resized = true;
      RESIZED.add(object);
    }
  }

  static synchronized void died(GlObject object, int place) {
    Watch watch = Watch.current();
    if (watch != null && object.isAlive()) {
      tellSize(watch, object);
      object.death = deaths + 1;
      deaths = object.death;
      object.died();
      watch.lane().write(RecordType.DESTROYED, place, object.key, 0);
    }
  }

  /** Whether a misuse of that dead object has been told in this frame. */
  static boolean isMisused(GlObject object) {
    Watch watch = Watch.current();
    return watch != null && object.lastMisusedFrame == watch.stream().frame();
  }

  /** The way is one of {@link Codes}. */
  static void misused(GlObject object, int way, String function) {
    Watch watch = Watch.current();
    if (watch != null && remembers(object) && !object.selfNamed) {
      object.lastMisusedFrame = watch.stream().frame();
      if (MISUSES.take(watch)) {
        watch.overhead().begin();
        watch.lane().write(RecordType.MISUSED, Sites.here(watch), object.key, way, function);
        watch.overhead().end();
      }
    }
  }

  /**
   * Their context is gone. They die at the next frame, if there is one, so that what the game left
   * behind at its end is still listed.
   */
  static void orphaned(Names names) {
    List<GlObject> left = names.matching(GlObject::isAlive);
    synchronized (Ledger.class) {
      ORPHANS.addAll(left);
    }
  }

  static synchronized void frameEnded(Watch watch) {
    tellSizes(watch);
    while (!ORPHANS.isEmpty()) {
      died(ORPHANS.remove(ORPHANS.size() - 1), 0);
    }
  }

  static synchronized void tellSizes(Watch watch) {
    while (!RESIZED.isEmpty()) {
      tellSize(watch, RESIZED.remove(RESIZED.size() - 1));
    }
  }

  private static void tellSize(Watch watch, GlObject object) {
    if (object.resized && object.isAlive()) {
      object.resized = false;
      watch.overhead().begin();
      object.tellSize(watch.lane());
      watch.overhead().end();
    }
  }

  private static synchronized long newKey() {
    return nextKey++;
  }

  private static int place(Ration ration) {
    Watch watch = Watch.current();
    return watch != null && ration.take(watch) ? Sites.here(watch) : 0;
  }
}
