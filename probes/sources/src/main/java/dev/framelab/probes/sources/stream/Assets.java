package dev.framelab.probes.sources.stream;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.run.model.AssetUse;
import dev.framelab.probes.run.model.CallLine;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Recording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Follows a C++ program's assets by their addresses, and tells a run of them at each frame. */
final class Assets implements Inventory {
  static final int MAX_LIVE = 200_000;

  /** The newest of the dead are remembered, so that a use of one is noticed. */
  private static final int MAX_DEAD = 20_000;

  /** The narrowest count that can wrap round is a signed byte. */
  private static final int LOWEST_OVERFLOW = Byte.MAX_VALUE;

  private final Recording run;
  private final Texts texts;
  private final Shape shape;
  private final Function<Event.Strand, String> threadNames;
  private final BooleanSupplier blind;
  private final MissedCounts missed;
  private final Faults faults;
  private final Long2ObjectHashMap<Asset> byAddress = new Long2ObjectHashMap<>();

  /** The live assets that were found last. It is far quicker than the map. */
  private final @Nullable Asset[] recent = new Asset[1 << Character.SIZE];

  private final Queue<Asset> dead = new ArrayDeque<>();
  private final Map<String, Integer> unnamed = new HashMap<>();
  private final Set<String> pairedKinds = new HashSet<>();
  private List<Asset> changed = new ArrayList<>();
  private int total;
  private int live;
  private long nextFrame;
  private boolean anyCounted;
  private boolean callsLost;

  Assets(
      Recording run,
      Texts texts,
      Shape shape,
      Function<Event.Strand, String> threadNames,
      BooleanSupplier blind,
      MissedCounts missed) {
    this.missed = missed;
    this.blind = blind;
    this.run = run;
    this.texts = texts;
    this.shape = shape;
    this.threadNames = threadNames;
    faults = new Faults(texts);
  }

  @Override
  public Set<Capability> capabilities() {
    return anyCounted ? Set.of(Capability.REFERENCES, Capability.CALLS) : Set.of();
  }

  @Override
  public void take(Event event) {
    switch (event.type) {
      case RETAINED -> counted(event, 1);
      case RELEASED -> counted(event, -1);
      case PAIR -> paired(event);
      case CREATED -> created(event);
      case NAMED -> named(event);
      case DESTROYED -> destroyed(event);
      default -> {}
    }
  }

  private void created(Event event) {
    Asset before = byAddress.get(event.a);
    if (before != null && before.death == null) {
      die(before, "replaced by a new object");
    }
    String type = TypeNames.of(event.text(2));
    String kind = event.text(0).isBlank() ? TypeNames.kind(type) : event.text(0);
    String name = event.text(1);
    if (name.isBlank()) {
      name = numbered(type.isEmpty() ? kind : TypeNames.plain(type));
    }
    boolean sized = !type.isEmpty() && event.b > 0 && event.b <= Integer.MAX_VALUE;
    LoadedAsset.Type reported = sized ? new LoadedAsset.Type(type, event.b) : null;
    Asset asset = add(event.a, event, name, kind, texts.site(event.place), reported);
    asset.count.set(1, true);
    asset.peak = 1;
    asset.counted = anyCounted = true;
    if (before != null) {
      before.before = null;
      asset.before = before;
    }
    shape.partOf(event.thread).hold(asset);
  }

  private void named(Event event) {
    Asset asset = byAddress.get(event.a);
    if (asset != null && !asset.told && !event.text(0).isBlank()) {
      asset.facts = asset.facts.named(event.text(0) + (event.b == 0 ? "" : " (guessed)"));
    }
  }

  private void destroyed(Event event) {
    Asset asset = byAddress.get(event.a);
    if (asset != null && asset.death == null) {
      die(asset, "deleted with a count of " + asset.count.value());
    }
  }

  /** Takes a retain, with a change of 1, or a release, with -1. */
  private void counted(Event event, int change) {
    long thread = event.thread.id();
    Part part = shape.partOf(event.thread);
    Asset asset = find(event.a, event, "asset");
    Asset before = asset.before;
    if (before != null
        && event.b > 0
        && before.count.isLate(change, thread, nextFrame)
        && event.b - change != asset.count.value()) {
      asset = before;
    }
    ReferenceCount count = asset.count;
    // A count of 0 is never a late report: nothing can come after it.
    boolean late = event.b > 0 && count.isLate(change, thread, nextFrame);
    if (asset.death != null && !late) {
      usedDead(asset, event, change > 0 ? "retained" : "released", part);
      return;
    }
    if (change > 0 && event.b <= 0 && count.value() >= LOWEST_OVERFLOW) {
      faults.overflowed(asset, event, part.frame);
      count.set(event.b, true);
    } else if (late) {
      count.reportLate(change);
    } else {
      count.report(change, event.b, thread, nextFrame);
    }
    asset.counted = anyCounted = true;
    asset.lastNanos = event.nanos;
    asset.peak = Math.max(asset.peak, event.b);
    asset.called(change, event, part.frame);
    touch(asset);
    if (change > 0) {
      part.hold(asset);
    }
    if (!shape.worksForFrame(event.thread)) {
      asset.ownReferences += change;
      if (asset.ownReferences < 0 && asset.oneTooMany == null && !callsLost) {
        asset.oneTooMany = texts.site(event.place);
      }
    }
    if (change < 0 && event.b == 0) {
      die(asset, "destroyed" + Faults.at(texts.site(event.place)));
    }
  }

  private void paired(Event event) {
    Part part = shape.partOf(event.thread);
    Asset mesh = find(event.a, event, "mesh");
    Asset effect = find(event.b, event, "effect");
    if (mesh.death != null) {
      usedDead(mesh, event, "drawn", part);
    }
    if (effect.death != null) {
      usedDead(effect, event, "drawn", part);
    }
    part.pair(mesh, effect, event.place);
  }

  /** Some retains and releases were not written, so any count may jump. */
  @Override
  public void lost(long nanos) {
    callsLost = true;
    byAddress.values().stream()
        .filter(asset -> asset.death == null)
        .forEach(asset -> asset.count.set(asset.count.value(), false));
    missed.tell(this, nanos);
  }

  /** The last count that the program could not write for that address. */
  void missed(long address, long nanos, long count) {
    Asset asset = byAddress.get(address);
    if (asset != null && asset.death == null && nanos > asset.lastNanos && count > 0) {
      asset.count.set(count, false);
      asset.lastNanos = nanos;
      asset.peak = Math.max(asset.peak, count);
      touch(asset);
    }
  }

  /** Notes what a whole frame drew, and whether it held all of that. */
  @Override
  public void shown(Shape.Shown frame) {
    for (Part part : frame.parts()) {
      for (Asset asset : part.drawn.keySet()) {
        asset.drawnUntil = frame.number() + 1;
        pairedKinds.add(asset.facts.kind());
      }
    }
    Part filled = frame.filled();
    // A frame may hold its meshes and effects through some other counted object.
    if (filled != null
        && !blind.getAsBoolean()
        && filled.held.stream().allMatch(asset -> pairedKinds.contains(asset.facts.kind()))) {
      for (Part part : frame.parts()) {
        part.drawn.forEach(
            (asset, place) -> {
              if (asset.born && !filled.held.contains(asset) && !asset.usedDead) {
                faults.unheld(asset, place, frame.number());
              }
            });
      }
    }
  }

  @Override
  public void tell(long frame) {
    List<Asset> some = changed;
    changed = new ArrayList<>();
    for (Asset asset : some) {
      asset.changed = false;
      if (!asset.told) {
        asset.told = true;
        run.loaded(asset.facts, 0);
      }
      for (Asset.Calls calls : asset.calls) {
        String site = texts.site(calls.place);
        String thread = threadNames.apply(calls.thread);
        int change = Long.signum(calls.change) * shown(Math.abs(calls.change));
        run.called(asset.id, new GameCall(change, calls.frame, thread, site));
      }
      asset.forgetCalls();
      if (asset.counted) {
        tellCount(asset, frame);
      }
    }
    faults.tell(run);
    nextFrame = frame + 1;
  }

  /** If the program cleaned up, what still lives was leaked. */
  @Override
  public void finish(boolean cleanedUp) {
    tell(nextFrame);
    tell(nextFrame);
    Map<Integer, AssetUse> uses = new HashMap<>();
    run.snapshot().assets().forEach(history -> uses.put(history.asset().id(), history.use()));
    boolean allSeen = !callsLost && !blind.getAsBoolean();
    for (Asset asset : byAddress.values()) {
      if (asset.death == null) {
        // A shader is in no pair, and that does not mean that it was never used.
        boolean drawable = allSeen && pairedKinds.contains(asset.facts.kind());
        List<CallLine> lines = requireNonNull(uses.get(asset.id)).lines();
        run.used(
            asset.id,
            new AssetUse(lines, allSeen && asset.born, drawable ? asset.drawnUntil : null));
        if (cleanedUp && asset.counted) {
          run.survived(asset.id, shown(asset.count.value()));
        }
      }
    }
  }

  /** A peak above the count is told once. A peak of 0 says that the asset is gone. */
  private void tellCount(Asset asset, long frame) {
    Count last = asset.lastTold;
    boolean alive = asset.death == null;
    int references = alive ? shown(asset.count.value()) : 0;
    int least = alive ? Math.max(1, references) : 0;
    int peak = Math.max(least, shown(asset.peak));
    if (last == null
        || (last.peak() > 0 && (last.references() != references || last.peak() != peak))) {
      asset.lastTold = new Count(frame, references, peak);
      run.counted(asset.id, asset.lastTold);
    }
    asset.peak = references;
    if (peak > least) {
      touch(asset);
    }
  }

  private static int shown(long count) {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, count));
  }

  private void usedDead(Asset asset, Event event, String verb, Part part) {
    faults.usedDead(asset, event, verb, part.frame);
    asset.usedDead = true;
  }

  private Asset find(long address, Event event, String kind) {
    char slot = (char) ((address * 0x9E3779B97F4A7C15L) >>> 48);
    Asset asset = recent[slot];
    if (asset == null || asset.address != address || asset.death != null) {
      asset = lookUp(address, event, kind);
      recent[slot] = asset;
    }
    return asset;
  }

  private Asset lookUp(long address, Event event, String kind) {
    Asset asset = byAddress.get(address);
    // With no births to go by, an object at a dead one's address is a new one.
    if (asset != null && (asset.death == null || (asset.born && !blind.getAsBoolean()))) {
      return asset;
    }
    return add(
        address, event, address == 0 ? "(null)" : numbered("unknown " + kind), kind, "", null);
  }

  private Asset add(
      long address,
      Event event,
      String name,
      String kind,
      String site,
      LoadedAsset.@Nullable Type type) {
    if (++live > MAX_LIVE || changed.size() > 5 * MAX_LIVE || total == Integer.MAX_VALUE) {
      throw new Unreadable(
          "FrameLab follows at most %s live assets, and %s new ones between two frames."
              .formatted(Figures.count(MAX_LIVE), Figures.count(5 * MAX_LIVE)));
    }
    boolean born = event.type == RecordType.CREATED;
    String detail = born ? "" : "Its creation was not seen.";
    if (type != null) {
      detail = TypeNames.plain(type.name()) + ", " + Figures.count(type.bytes(), "byte");
    }
    long frame = shape.partOf(event.thread).frame;
    String thread = threadNames.apply(event.thread);
    Asset asset =
        new Asset(
            address,
            born,
            new LoadedAsset(total++, name, kind, detail, null, site, frame, thread, type, null));
    asset.lastNanos = event.nanos;
    byAddress.put(address, asset);
    touch(asset);
    return asset;
  }

  private String numbered(String stem) {
    return stem + " " + (unnamed.size() < MAX_DEAD ? unnamed.merge(stem, 1, Integer::sum) : total);
  }

  private void die(Asset asset, String how) {
    asset.death = how;
    live--;
    touch(asset);
    dead.add(asset);
    if (dead.size() > MAX_DEAD) {
      Asset oldest = dead.remove();
      byAddress.remove(oldest.address, oldest);
    }
  }

  private void touch(Asset asset) {
    if (!asset.changed) {
      asset.changed = true;
      changed.add(asset);
    }
  }
}
