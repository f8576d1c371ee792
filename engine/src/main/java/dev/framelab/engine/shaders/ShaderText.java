package dev.framelab.engine.shaders;

import java.util.ArrayList;
import java.util.List;

/**
 * A shader with its includes pasted in.
 *
 * @param origins the file and line that each line of the text came from, such as "glow.frag:7"
 */
public record ShaderText(String name, String text, List<String> origins) {
  static final String TINTED = "FRAMELAB_TINTED";

  /** Where a line came from, given the number (from 1) that a compiler calls it. */
  public String origin(int line) {
    return origins.get(Math.max(1, Math.min(line, origins.size())) - 1);
  }

  /** Whether a line came from one of the engine's include files. */
  public boolean isFromEngine(int line) {
    return IncludeExpander.ENGINE_INCLUDES.contains(origin(line).replaceFirst(":\\d+$", ""));
  }

  /** Whether the shader is for a game whose draws have tints. */
  public boolean isTinted() {
    return text.contains("\n#define " + TINTED + "\n");
  }

  /** Whether the shader includes this one of the engine's files. */
  boolean includes(String engineFile) {
    return origins.contains(engineFile + ":1");
  }

  /** The same text with a macro defined after its first line, which is the version. */
  public ShaderText defining(String macro) {
    List<String> shifted = new ArrayList<>(origins);
    shifted.add(0, origin(1));
    return new ShaderText(name, text.replaceFirst("\n", "\n#define " + macro + "\n"), shifted);
  }
}
