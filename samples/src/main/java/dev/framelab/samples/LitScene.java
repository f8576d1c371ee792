package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Font;
import dev.framelab.engine.assets.Material;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.game.Alignment;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;
import dev.framelab.engine.scene.Camera;
import dev.framelab.engine.scene.GameObject;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/**
 * Textures, materials and a light. The game keeps no reference to a texture or to the lit effect:
 * its materials hold them, as the References panel shows.
 */
public final class LitScene implements Game {
  private static final RenderState[] SOLID = {RenderState.DEPTH_TEST, RenderState.DEPTH_WRITE};
  private static final int[] PAINTS = {0xFFFF6B6B, 0xFFFFD24D, 0xFF5ED6A8, 0xFF6BB5FF, 0xFFC58CFF};
  private static final int HAZE = 0xF6DFC4;
  private static final float FLOOR_SIDE = 160;

  private static final String LINEAR = "Linear filter";
  private static final String NEAREST = "Nearest filter";
  private static final String LEVELS = "Mipmap levels: 0 is red";

  private final Camera camera = new Camera(45, 0.5f, 400);
  private final Matrix4f transform = new Matrix4f();
  private final List<GameObject> solids = new ArrayList<>();
  private final List<GameObject> shadows = new ArrayList<>();
  private Mesh ground;
  private Mesh cube;
  private Mesh sphere;
  private Mesh sky;
  private Mesh haze;
  private Mesh shadow;
  private Effect blended;
  private Material tiled;
  private Material tiledNearest;
  private Material tiledLevels;
  private Material wood;
  private Material map;
  private Material stone;
  private Material paint;
  private Font font;
  private Material floor;
  private String caption = LINEAR;

  public LitScene() {}

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle("Lit scene")
        .withWindowSize(960, 640)
        .withTints()
        .withControl("Nearest filter", Key.N)
        .withControl("Mipmap levels", Key.M);
  }

  @Override
  public void initialise(Application application) {
    loadMaterials();
    ground = Assets.loadMesh("ground", Solids.floor(FLOOR_SIDE / 2));
    cube = Assets.loadMesh("cube", Solids.cube());
    sphere = Assets.loadMesh("sphere", Solids.sphere());
    sky = Assets.loadMesh("sky", Shapes.gradient(0xFF000000 | HAZE, 0xFF9CC4EC, 0xFF4F8FDC));
    haze =
        Assets.loadMesh(
            "haze", Shapes.disc(HAZE, 0x80000000 | HAZE, 0xFF000000 | HAZE, 0xFF000000 | HAZE));
    shadow = Assets.loadMesh("shadow", Shapes.disc(0xA0201028, 0x90201028, 0x00201028));
    blended = Effects.standard(RenderState.ALPHA_BLENDING);
    font = Assets.loadFont();
    arrange();
  }

  private void loadMaterials() {
    TextureData image = TextureData.resource(LitScene.class, "tiles.png");
    Texture tiles = Assets.loadTexture("tiles.png", image);
    Texture sharpTiles =
        Assets.loadTexture("tiles.png, nearest", image.withFilter(TextureData.Filter.NEAREST));
    Texture crate = loadPicture("crate.jpg");
    Texture globe = loadPicture("globe.jpg");
    Effect lit = Assets.loadEffect("lit", Shader.MATERIAL_VERTEX, Shader.LIT_FRAGMENT, SOLID);
    Shader ownShader = Shader.resource(LitScene.class, "mipmap-levels.frag");
    Effect levels = Assets.loadEffect("mipmap levels", Shader.MATERIAL_VERTEX, ownShader, SOLID);

    // To the lit shader, a material's values are the direction towards the light.
    MaterialData sunlit = MaterialData.of(lit).withValues(-0.4f, 0.8f, 0.7f, 0);
    tiled = Assets.loadMaterial("tiled", sunlit.withTextures(tiles));
    tiledNearest = Assets.loadMaterial("tiled, nearest", sunlit.withTextures(sharpTiles));
    tiledLevels =
        Assets.loadMaterial(
            "tiled, by level", MaterialData.of(levels).withTextures(tiles).withValues(64, 0, 0, 0));
    wood = Assets.loadMaterial("wood", sunlit.withTextures(crate));
    map = Assets.loadMaterial("map", sunlit.withTextures(globe));
    stone = Assets.loadMaterial("stone", sunlit.withColour(0xFFFFF0DA));
    paint = Assets.loadMaterial("paint", sunlit);
    floor = tiled;

    // Each of these now lives for exactly as long as a material holds it.
    Assets.release(tiles, sharpTiles, crate, globe, lit, levels);
  }

  /** The picture is not repeated, so its edge must not be blended with the opposite one. */
  private static Texture loadPicture(String file) {
    TextureData image = TextureData.resource(LitScene.class, file);
    return Assets.loadTexture(file, image.withWrap(TextureData.Wrap.CLAMP));
  }

  /** One cube and one sphere make every solid, through scales, materials and tints. */
  private void arrange() {
    stand(cube, stone, 0, 0, 0, 1.5f, 0.2f);
    stand(cube, tiled, 0, 0.2f, 0, 0.9f, 0.9f);
    GameObject globe = stand(sphere, map, 0, 1.15f, 0, 1.7f, 1.7f);
    globe.body().orientation().rotationZ(-0.4f);
    globe.body().angularVelocity().y = 0.4f;

    stand(cube, wood, -1.85f, 0, 0.6f, 1.1f, 1.1f).body().orientation().rotationY(0.35f);
    stand(cube, wood, -1.8f, 1.1f, 0.6f, 0.65f, 0.65f).setTint(0xFFFFA090);
    GameObject greenCrate = stand(cube, wood, 1.8f, 0, 0.7f, 0.85f, 0.85f);
    greenCrate.body().orientation().rotationY(-0.7f);
    greenCrate.setTint(0xFFA0E0D0);
    stand(sphere, paint, 1.0f, 0, 2.1f, 0.5f, 0.5f).setTint(PAINTS[3]);
    stand(sphere, paint, -0.8f, 0, 2.3f, 0.35f, 0.35f).setTint(PAINTS[1]);

    for (int i = 0; i < 2 * PAINTS.length; i++) {
      float x = i % 2 == 0 ? -3.5f : 3.5f;
      int row = i / 2;
      float z = -3 - 5 * row;
      stand(cube, stone, x, 0, z, 0.9f, 0.25f);
      stand(cube, stone, x, 0.25f, z, 0.55f, 2.4f);
      stand(cube, stone, x, 2.65f, z, 0.8f, 0.15f);
      stand(sphere, paint, x, 2.8f, z, 0.6f, 0.6f).setTint(PAINTS[row]);
    }
  }

  /** Adds a solid whose bottom is at a place. One that is on the floor gets a blot of shadow. */
  private GameObject stand(
      Mesh mesh, Material material, float x, float y, float z, float width, float height) {
    GameObject solid = new GameObject(mesh, material);
    solid.body().position().set(x, y + height / 2, z);
    solid.setScale(width, height, width);
    solids.add(solid);
    if (y == 0) {
      GameObject blot = new GameObject(shadow, blended);
      blot.body().position().set(x + 0.15f * width, 0, z - 0.1f * width);
      blot.body().orientation().rotationX((float) -Math.PI / 2);
      blot.setScale(mesh == cube ? 1.15f * width : 0.6f * width);
      shadows.add(blot);
    }
    return solid;
  }

  @Override
  public void input(Keys keys) {
    floor = keys.isDown(Key.M) ? tiledLevels : keys.isDown(Key.N) ? tiledNearest : tiled;
    caption = keys.isDown(Key.M) ? LEVELS : keys.isDown(Key.N) ? NEAREST : LINEAR;
  }

  @Override
  public void step(float seconds) {
    // A loop over the list itself would allocate an iterator.
    for (int i = 0; i < solids.size(); i++) {
      solids.get(i).body().step(seconds);
    }
  }

  @Override
  public void submit(Graphics graphics) {
    float sway = 0.3f * (float) Math.sin(0.3 * graphics.simulationSeconds());
    camera.body().position().set(0, 2.1f, 7.2f).rotateY(sway);
    camera.body().orientation().rotationY(sway).rotateX(-0.13f);
    graphics.submitCamera(camera);

    // What lies flat is painted in order, with no test of depth, and the solids go over it.
    graphics.submitClearColour((HAZE >> 16) / 255f, (HAZE >> 8 & 255) / 255f, (HAZE & 255) / 255f);
    graphics.submit(ground, floor, transform.scaling(FLOOR_SIDE));
    graphics.submit(
        haze, blended, transform.rotationX((float) -Math.PI / 2).scale(0.75f * FLOOR_SIDE));
    graphics.submit(
        sky, blended, transform.rotationY(sway).translate(0, 24, -120).scale(900, 22, 1));
    for (int i = 0; i < shadows.size(); i++) {
      graphics.submit(shadows.get(i));
    }
    for (int i = 0; i < solids.size(); i++) {
      graphics.submit(solids.get(i));
    }
    graphics.submitText(font, caption, 0, 0.9f, 0.1f, 0xFFFFFFFF, Alignment.CENTRE);
  }

  @Override
  public void cleanUp() {
    Assets.release(ground, cube, sphere, sky, haze, shadow, blended, font);
    Assets.release(tiled, tiledNearest, tiledLevels, wood, map, stone, paint);
  }
}
