package dev.framelab.engine.direct3d;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.shaders.ShaderText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles a game's shaders as HLSL, which the engine's include files make of them. */
enum Hlsl {
  VERTEX("framelab-vertex.glsl", "framelabVertex", Bytecode.VERTEX),
  FRAGMENT("framelab-fragment.glsl", "framelabFragment", Bytecode.PIXEL);

  static final String DRAW_CONSTANTS = "DrawConstants";
  private static final List<String> PROVIDED = List.of("FrameConstants", DRAW_CONSTANTS);
  private static final Pattern FROM_MATERIAL =
      Pattern.compile("MaterialConstants|framelab(Texture|Sampler)[0-3]");

  /** Matches an error's place: any folder, the source's name, and then the line and columns. */
  private static final Pattern PLACE =
      Pattern.compile("^.*" + Bytecode.SOURCE_NAME + "\\W(\\d{1,9})\\S*: ?", Pattern.MULTILINE);

  private final String include;
  private final String entry;
  private final String profile;

  Hlsl(String include, String entry, String profile) {
    this.include = include;
    this.entry = entry;
    this.profile = profile;
  }

  /** The variant of a vertex shader that takes local-to-world from each instance. */
  static Bytecode compileInstanced(String effect, ShaderText vertex) {
    return VERTEX.compile(effect, vertex.defining("FRAMELAB_INSTANCED_VERTEX"));
  }

  /** Compiles one stage, or throws an {@link AssetException} that gives the file and line. */
  Bytecode compile(String effect, ShaderText source) {
    if (!source.text().contains(entry)) {
      throw failure(
          effect,
          "%s exists only in GLSL, which Direct3D cannot run. Put #include <%s> in place of its in and out declarations, or use --backend opengl."
              .formatted(source.name(), include));
    }
    // The first line is GLSL's version.
    String text = "#define FRAMELAB_HLSL" + source.text().substring(source.text().indexOf('\n'));
    Bytecode code;
    try {
      code = Bytecode.compile(text, entry, profile);
    } catch (Bytecode.Refused e) {
      throw failure(
          effect,
          byFileAndLine(String.valueOf(e.getMessage()), source)
              + "\nDirect3D compiles it as HLSL. docs/direct3d.md says how that differs from GLSL.");
    }
    for (String name : code.bindings()) {
      // Nothing would be bound there, so the shader would silently read zeros.
      if (!PROVIDED.contains(name) && !FROM_MATERIAL.matcher(name).matches()) {
        code.close();
        throw failure(
            effect,
            source.name()
                + (name.equals("$Globals")
                    ? " reads a global variable, which HLSL takes for a uniform. Make it const, or local."
                    : " reads " + name + ", which the engine does not provide."));
      }
    }
    return code;
  }

  /** Whether a shader reads any of a material's constants or textures. */
  static boolean readsMaterial(Bytecode code) {
    return code.bindings().stream().anyMatch(FROM_MATERIAL.asMatchPredicate());
  }

  static String byFileAndLine(String log, ShaderText source) {
    Matcher places = PLACE.matcher(log);
    if (!places.find()) {
      return source.name() + ": " + log;
    }
    return places.replaceAll(
        place -> Matcher.quoteReplacement(source.origin(Integer.parseInt(place.group(1))) + ": "));
  }

  private static AssetException failure(String effect, String cause) {
    return new AssetException("Cannot load effect '" + effect + "': " + cause);
  }
}
