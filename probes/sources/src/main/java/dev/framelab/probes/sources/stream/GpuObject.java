package dev.framelab.probes.sources.stream;

import dev.framelab.probes.run.model.GpuLedger;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.LoadedAsset;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known of one OpenGL object, from its making until well after its deletion. */
final class GpuObject {
  /** The values of {@link #bytes} that are no size. */
  static final long UNKNOWN_SIZE = -1;

  static final long NO_DATA = -2;

  final long key;
  final Maker maker;
  final long frame;
  final String thread;
  String name;
  String detail = "";
  long bytes = NO_DATA;

  /** Its id as an asset of the run, or -1 if it is only counted. */
  int id = -1;

  /** Null while it lives. Then it completes "deleted", as in " at Game.java:12 in frame 3". */
  @Nullable String deletion;

  /** One line of the game, with the sums of the objects of one kind that it has made. */
  static final class Maker {
    final String kind;
    final String site;

    /** Its living objects that are only counted, oldest first. */
    final Set<GpuObject> unlisted = new LinkedHashSet<>();

    long made;
    int listed;
    private long alive;
    private long bytes;
    private long sized;
    private long unsized;

    Maker(String kind, String site) {
      this.kind = kind;
      this.site = site;
    }

    /** Adds an object to the living, with a change of 1, or takes it away, with -1. */
    void count(GpuObject object, int change) {
      alive += change;
      bytes += change * Math.max(0, object.bytes);
      sized += object.bytes >= 0 ? change : 0;
      unsized += object.bytes == UNKNOWN_SIZE ? change : 0;
    }

    void tell(GpuLedger ledger, long frame) {
      long most = Math.min(bytes, GpuPast.Level.MAX_BYTES);
      ledger.counted(kind, site, new GpuPast.Level(frame, made, alive, most, sized, unsized));
    }
  }

  GpuObject(long key, Maker maker, String name, long frame, String thread) {
    this.key = key;
    this.maker = maker;
    this.name = name;
    this.frame = frame;
    this.thread = thread;
  }

  /** Such as "texture 3", or "texture 'hero'" once it has a label. */
  String title() {
    return name.startsWith(maker.kind) ? name : maker.kind + " '" + name + "'";
  }

  LoadedAsset asAsset() {
    return new LoadedAsset(
        id, name, maker.kind, detail, bytes < 0 ? null : bytes, maker.site, frame, thread);
  }
}
