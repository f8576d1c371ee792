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
  private static final int MAX_CALLS = 200;

  private final Map<Integer, Account> accounts = new TreeMap<>();
  private final Queue<Integer> destroyed = new ArrayDeque<>();
  private int changes;
  private long forgotten;

  private static final class Account {
    final LoadedAsset asset;
    final GrowingLog<Count> counts = new GrowingLog<>(new Count[0]);
    final Deque<GameCall> calls = new ArrayDeque<>(0);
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
        history = new AssetHistory(asset, counts.view(), List.copyOf(calls), peak, surviving);
      }
      return history;
    }
  }

  void loaded(LoadedAsset asset, int forgottenPeak) {
    accounts.put(asset.id(), new Account(asset, forgottenPeak));
  }

  /** A last release may be told after its asset has been forgotten. */
  void called(int id, GameCall call) {
    Account account = accounts.get(id);
    if (account == null) {
      return;
    }
    account.history = null;
    GameCall last = account.calls.peekLast();
    int change = call.change();
    if (last != null
        && last.frame() == call.frame()
        && last.change() * change > 0
        && last.site().equals(call.site())
        && last.thread().equals(call.thread())) {
      change += account.calls.removeLast().change();
    }
    account.calls.add(new GameCall(change, call.frame(), call.thread(), call.site()));
    if (account.calls.size() > MAX_CALLS) {
      account.calls.removeFirst();
    }
  }

  void survived(int id, int references) {
    toChange(id).surviving = references;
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
        forgotten++;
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

  long forgotten() {
    return forgotten;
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

  private Account toChange(int id) {
    Account account = accounts.get(id);
    if (account == null) {
      throw new IllegalArgumentException("There is no asset " + id + ".");
    }

    account.history = null;
    return account;
  }
}
