package dev.framelab.probes.run.model;

import java.util.List;

/**
 * The destroyed assets of one kind from one line that are no longer listed.
 *
 * @param site where they were loaded
 * @param lines the game's calls on all of them together
 */
public record ForgottenAssets(String kind, String site, long assets, List<CallLine> lines) {}
