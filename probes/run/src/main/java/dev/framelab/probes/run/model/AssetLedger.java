package dev.framelab.probes.run.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The changing side of {@link AssetHistory}, kept within bounds. The recording's lock guards it.
 */
final class AssetLedger {
  /** Changes of all assets together. Past it, the longest histories lose their older half. */
  private static final int MAX_CHANGES = 1_000_000;

  /** Destroyed assets that stay listed. */
  static final int MAX_DESTROYED = 1_000;

  /** The game's calls that each asset keeps. */
  static final int MAX_CALLS = 200;

  private final Map<Integer, Account> accounts = new TreeMap<>();
  private final Queue<Integer> destroyed = new ArrayDeque<>();
  private final ForgottenLedger forgotten = new ForgottenLedger();
  private int changes;

  private static final class Account {
    LoadedAsset asset;
    final GrowingLog<Count> counts = new GrowingLog<>(new Count[0]);
    final Deque<GameCall> calls = new ArrayDeque<>(0);
    AssetLinks links = AssetLinks.NONE;
    CallTally tally = new CallTally();
    boolean tallyComplete = true;
    @Nullable Long drawnUntil;
    int forgottenPeak;
    long forgottenUntil;
    int surviving;

    /** Kept until the account changes, since a snapshot is taken ten times a second. */
    @Nullable AssetHistory history;

    Account(LoadedAsset asset, int forgottenPeak) {
      this.asset = asset;
      this.forgottenPeak = forgottenPeak;
      forgottenUntil = forgottenPeak == 0 ? -1 : Long.MAX_VALUE;
    }

    AssetHistory history(long firstMeasured) {
      int peak = forgottenUntil > firstMeasured ? forgottenPeak : 0;
      if (history == null || history.forgottenPeak() != peak) {
        AssetUse use = new AssetUse(tally.lines(), tallyComplete, drawnUntil);
        history =
            new AssetHistory(asset, counts.view(), List.copyOf(calls), peak, surviving, use, links);
      }
      return history;
    }
  }

  void loaded(LoadedAsset asset, int forgottenPeak) {
    accounts.put(asset.id(), new Account(asset, forgottenPeak));
  }

  void described(LoadedAsset asset) {
    toChange(asset.id()).asset = asset;
  }

  void linked(int id, AssetLinks links) {
    toChange(id).links = links;
  }

  /** A last release may be told after its asset has been forgotten. */
  void called(int id, GameCall call) {
    Account account = accounts.get(id);
    if (account == null) {
      forgotten.called(id, call.tallied());
      return;
    }
    account.history = null;
    account.tally.add(call.tallied());
    GameCall last = account.calls.peekLast();
    if (last != null && areAlike(last, call)) {
      int change = account.calls.removeLast().change() + call.change();
      account.calls.add(new GameCall(change, call.frame(), call.thread(), call.site()));
    } else {
      account.calls.add(call);
    }
    if (account.calls.size() > MAX_CALLS) {
      account.calls.removeFirst();
    }
  }

  void survived(int id, int references) {
    toChange(id).surviving = references;
  }

  void drawnUntil(int id, long frame) {
    toChange(id).drawnUntil = frame;
  }

  void used(int id, AssetUse use) {
    if (accounts.containsKey(id)) {
      Account account = toChange(id);
      account.tally = new CallTally();
      use.lines().forEach(account.tally::add);
      account.tallyComplete = use.complete();
      account.drawnUntil = use.drawnUntil();
    }
  }

  void forgot(ForgottenAssets some) {
    forgotten.restore(some);
  }

  /** The first measured frame says which changes still matter for peaks. */
  void changed(int id, Count count, long firstMeasured) {
    toChange(id).counts.add(count);
    changes++;
    // A peak of 0 marks an asset's last change, so the asset has been destroyed.
    if (count.peak() == 0 && destroyed.add(id) && destroyed.size() > MAX_DESTROYED) {
      Account oldest = accounts.remove(destroyed.remove());
      if (oldest != null) { // A source may have told of its end twice.
        changes -= oldest.counts.size();
        forgotten.forget(oldest.asset, oldest.tally.lines());
      }
    }
    if (changes > MAX_CHANGES) {
      int average = changes / accounts.size();
      for (Account account : accounts.values()) {
        if (account.counts.size() >= average) {
          forget(account, account.counts.size() / 2, firstMeasured);
        }
      }
    }
  }

  /** Drops the changes that were replaced before this frame. */
  void dropBefore(long frame) {
    for (Account account : accounts.values()) {
      int stale = 0;
      while (stale + 1 < account.counts.size() && account.counts.get(stale + 1).frame() <= frame) {
        stale++;
      }
      forget(account, stale, Long.MAX_VALUE);
    }
  }

  /** Adds the assets that were forgotten here, and those lines, to what the source left out. */
  Omitted omitted(Omitted bySource, long lines) {
    return new Omitted(
        bySource.assets() + forgotten.total(),
        bySource.calls(),
        bySource.lines() + lines,
        forgotten.snapshot());
  }

  List<AssetHistory> histories(long firstMeasured) {
    return accounts.values().stream().map(account -> account.history(firstMeasured)).toList();
  }

  private void forget(Account account, int oldest, long firstMeasured) {
    for (int i = 0; i < oldest; i++) {
      long until = account.counts.get(i + 1).frame();
      if (until > firstMeasured) {
        account.forgottenPeak = Math.max(account.forgottenPeak, account.counts.get(i).peak());
        account.forgottenUntil = until;
      }
    }
    if (oldest > 0) {
      account.counts.dropOldest(oldest);
      account.history = null;
    }
    changes -= oldest;
  }

  private static boolean areAlike(GameCall one, GameCall other) {
    return one.untracedSince() == null
        && other.untracedSince() == null
        && one.frame() == other.frame()
        && (long) one.change() * other.change() > 0
        && one.site().equals(other.site())
        && one.thread().equals(other.thread());
  }

  private Account toChange(int id) {
    Account account = accounts.get(id);
    if (account == null) {
      throw new IllegalArgumentException("There is no asset " + id + ".");
    }

    account.history = null;
    return account;
  }
}
