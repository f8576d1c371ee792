package dev.framelab.engine.direct3d;

import dev.framelab.engine.limits.Limits;

/** One triangle that covers the viewport. */
final class Cover {
  /** The picture has a slot after those of a material, so that copying it disturbs none. */
  private static final int SLOT = Limits.MATERIAL_TEXTURES;

  /** With no sampler bound, Direct3D uses its default: linear, and clamped. */
  private static final String HLSL =
      """
      Texture2D picture : register(t%1$s);
      SamplerState unbound : register(s%1$s);
      struct Corner { float4 position : SV_Position; float2 place : TEXCOORD0; };

      Corner cover(uint id : SV_VertexID) {
          Corner corner;
          corner.place = float2(id == 1 ? 2.0 : 0.0, id == 2 ? 2.0 : 0.0);
          corner.position = float4(corner.place * 2.0 - 1.0, 0.0, 1.0);
          return corner;
      }

      float4 copy(Corner corner) : SV_Target { return picture.Sample(unbound, corner.place); }
      """
          .formatted(SLOT);

  private final Context context;
  private final long vertexShader;
  private final long pixelShader;

  Cover(Gpu gpu) {
    Device device = gpu.device();
    context = gpu.context();
    try (Bytecode vertex = Bytecode.compile(HLSL, "cover", Bytecode.VERTEX);
        Bytecode pixel = Bytecode.compile(HLSL, "copy", Bytecode.PIXEL)) {
      vertexShader = device.keep(device.vertexShader(vertex));
      pixelShader = device.keep(device.pixelShader(pixel));
    }
  }

  /** Fills the viewport with a texture, its first row at the bottom. */
  void drawTexture(long view) {
    context.setTexture(SLOT, view, 0);
    draw(pixelShader);
    context.setTexture(SLOT, 0, 0);
  }

  /** Draws with no pixel shader, so that only the depth and stencil tests run. */
  void drawBlank() {
    draw(0);
  }

  private void draw(long shader) {
    context.setInputLayout(0);
    context.setVertexShader(vertexShader);
    context.setPixelShader(shader);
    context.draw(3);
  }
}
