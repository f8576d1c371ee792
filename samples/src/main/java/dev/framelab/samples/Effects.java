package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;

/** The samples' effects. All have the engine's standard vertex shader. */
final class Effects {
  private Effects() {}

  /** Draws the vertices' own colours. */
  static Effect standard(RenderState... states) {
    return Assets.loadEffect("standard", Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT, states);
  }

  /** Draws with the fragment shader {@code name.frag}. */
  static Effect load(String name, RenderState... states) {
    Shader fragment = Shader.resource(Effects.class, name + ".frag");
    return Assets.loadEffect(name, Shader.STANDARD_VERTEX, fragment, states);
  }
}
