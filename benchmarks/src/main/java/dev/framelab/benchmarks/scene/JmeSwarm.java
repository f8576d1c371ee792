package dev.framelab.benchmarks.scene;

import static java.util.Objects.requireNonNull;

import com.jme3.app.SimpleApplication;
import com.jme3.asset.AssetManager;
import com.jme3.material.MatParamOverride;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.shader.VarType;
import com.jme3.system.AppSettings;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The swarm as jMonkeyEngine's unshaded geometries, plain or instanced, with culling off. */
public final class JmeSwarm {
  private final Swarm swarm = new Swarm();
  private final List<Geometry> objects;

  /** Attaches the swarm to the game's root node, and sets the game's camera. */
  public JmeSwarm(SimpleApplication game, boolean instanced) {
    List<Mesh> meshes = IntStream.range(0, Swarm.KINDS).mapToObj(JmeSwarm::mesh).toList();
    List<Material> materials =
        IntStream.range(0, Swarm.KINDS)
            .mapToObj(i -> material(game.getAssetManager(), i, instanced))
            .toList();
    objects =
        IntStream.range(0, swarm.count())
            .mapToObj(
                i -> new Geometry("", meshes.get(swarm.mesh(i)), materials.get(swarm.colour(i))))
            .toList();
    Node parent = instanced ? new InstancedNode("") : new Node();
    objects.forEach(parent::attachChild);
    if (parent instanceof InstancedNode instances) {
      instances.instance();
      InstancedGeometry.setInstanceCullingFunction(null);
    }
    if (Swarm.isTextured()) {
      tint(parent);
    }
    game.getRootNode().setCullHint(Spatial.CullHint.Never);
    game.getRootNode().attachChild(parent);
    game.getCamera().setLocation(Vector3f.ZERO);
    game.getCamera().setProjectionMatrix(Matrix4f.IDENTITY);
  }

  /** For a silent game of the swarm's size. It also quietens the engine's log. */
  public static AppSettings settings() {
    Logger.getLogger("").setLevel(Level.SEVERE);
    AppSettings settings = new AppSettings(true);
    settings.setResolution(Swarm.SIDE, Swarm.SIDE);
    settings.setGammaCorrection(false);
    settings.setAudioRenderer(null);
    return settings;
  }

  public void move(int time) {
    for (int i = 0; i < swarm.count(); i++) {
      objects.get(i).setLocalTranslation(swarm.x(i, time), swarm.y(i), swarm.z(i));
    }
  }

  /** An instance takes its tint from a buffer, and a plain object overrides its material's. */
  private void tint(Node parent) {
    Map<Spatial, Integer> numbers = new HashMap<>();
    objects.forEach(object -> numbers.put(object, numbers.size()));
    for (Spatial child : parent.getChildren()) {
      if (child instanceof InstancedGeometry batch) {
        ColorRGBA[] tints =
            Stream.of(batch.getGeometries())
                .filter(Objects::nonNull) // The array has spare room.
                .map(object -> tint(requireNonNull(numbers.get(object))))
                .toArray(ColorRGBA[]::new);
        VertexBuffer buffer = new VertexBuffer(VertexBuffer.Type.Color);
        buffer.setInstanced(true);
        buffer.setupData(
            VertexBuffer.Usage.Static,
            4,
            VertexBuffer.Format.Float,
            BufferUtils.createFloatBuffer(tints));
        batch.setGlobalUserInstanceData(new VertexBuffer[] {buffer});
      } else if (!(parent instanceof InstancedNode)) {
        ColorRGBA tint = tint(requireNonNull(numbers.get(child)));
        child.addMatParamOverride(new MatParamOverride(VarType.Vector4, "Color", tint));
      }
    }
  }

  private static ColorRGBA tint(int object) {
    return new ColorRGBA().fromIntARGB(Tiles.tint(object));
  }

  private static Texture2D tile(int kind) {
    Texture2D tile =
        new Texture2D(
            new Image(
                Image.Format.RGBA8,
                Tiles.SIDE,
                Tiles.SIDE,
                Tiles.pixels(kind, 0),
                ColorSpace.Linear));
    tile.setMinFilter(Texture.MinFilter.Trilinear);
    tile.setWrap(Texture.WrapMode.Repeat);
    return tile;
  }

  private static Mesh mesh(int kind) {
    Mesh mesh = new Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, Swarm.positions(kind));
    mesh.setBuffer(VertexBuffer.Type.Index, 3, Swarm.indices());
    if (Swarm.isTextured()) {
      mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, Tiles.textureCoordinates());
    }
    mesh.updateBound();
    mesh.setStatic();
    return mesh;
  }

  private static Material material(AssetManager assetManager, int colour, boolean instanced) {
    float[] rgba = Swarm.rgba(colour);
    Material material = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
    if (Swarm.isTextured()) {
      material.setTexture("ColorMap", tile(colour));
      material.setBoolean("VertexColor", instanced);
    } else {
      material.setColor("Color", new ColorRGBA(rgba[0], rgba[1], rgba[2], 1));
    }
    material.setBoolean("UseInstancing", instanced);
    return material;
  }
}
