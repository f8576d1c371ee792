package dev.framelab.workbench.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The folders in which the user said that games' sources are, newest first. Each game has its own,
 * since another game's folder could hold a different file of the same name.
 */
public record SourceFolders(List<Choice> choices) {
  public static final SourceFolders NONE = new SourceFolders(List.of());

  static final int MOST = 50;

  /** One game's folder. */
  public record Choice(String game, Path folder) {}

  public Optional<Path> of(String game) {
    return choices.stream().filter(c -> c.game().equals(game)).map(Choice::folder).findFirst();
  }

  public SourceFolders with(String game, Path folder) {
    return new SourceFolders(
        Stream.concat(
                Stream.of(new Choice(game, folder)),
                choices.stream().filter(choice -> !choice.game().equals(game)))
            .limit(MOST)
            .toList());
  }
}
