package dev.framelab.workbench.panels;

import dev.framelab.probes.run.model.AssetHistory;
import java.util.HashMap;
import java.util.Map;

/**
 * Which holders the References panel shows with their lines. A restart keeps the user's choices.
 */
final class OpenHolders {
  /** One that holds more starts closed, or it would push the game's other assets out of sight. */
  private static final int FEW = 12;

  private final Map<String, Boolean> chosen = new HashMap<>();

  boolean isOpen(AssetHistory holder) {
    return chosen.getOrDefault(key(holder), holder.links().holds().size() <= FEW);
  }

  void set(AssetHistory holder, boolean open) {
    chosen.put(key(holder), open);
  }

  private static String key(AssetHistory holder) {
    return holder.asset().id() + " " + holder.asset().name();
  }
}
