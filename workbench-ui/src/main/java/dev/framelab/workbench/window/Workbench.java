package dev.framelab.workbench.window;

import dev.framelab.probes.host.GameSpec;
import dev.framelab.workbench.games.GameCatalog;

public final class Workbench {
  public static void open(GameCatalog catalog, GameSpec game, boolean paced) {}
}
