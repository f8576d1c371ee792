package dev.framelab.benchmarks.contenders;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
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
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.benchmarks.scene.Swarm;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/** jMonkeyEngine's unshaded geometries, "plain" or under an "instanced" node, with culling off. */
public final class JMonkey extends SimpleApplication {
  private final boolean instanced;

  private JMonkey(boolean instanced) {
    super(new AppState[0]);
    this.instanced = instanced;
  }

  public static void main(String[] args) {
    Logger.getLogger("").setLevel(Level.SEVERE);
    AppSettings settings = new AppSettings(true);
    settings.setResolution(Swarm.SIDE, Swarm.SIDE);
    settings.setGammaCorrection(false);
    settings.setAudioRenderer(null);
    JMonkey game = new JMonkey(args[0].equals("instanced"));
    game.setSettings(settings);
    game.start(JmeContext.Type.OffscreenSurface);
  }

  @Override
  public void simpleInitApp() {
    Swarm swarm = new Swarm();
    List<Geometry> objects = attach(swarm);
    cam.setLocation(Vector3f.ZERO);
    cam.setProjectionMatrix(Matrix4f.IDENTITY);
    viewPort.setClearFlags(false, false, false);
    Offscreen target = new Offscreen();
    Turns turns = new Turns(target.pixels());
    while (true) {
      int time = turns.next();
      for (int i = 0; i < swarm.count(); i++) {
        objects.get(i).setLocalTranslation(swarm.x(i, time), swarm.y(i), swarm.z(i));
      }
      rootNode.updateLogicalState(0);
      rootNode.updateGeometricState();
      target.clear();
      renderManager.renderViewPort(viewPort, 0);
      target.read();
    }
  }

  private List<Geometry> attach(Swarm swarm) {
    List<Mesh> meshes = IntStream.range(0, Swarm.KINDS).mapToObj(JMonkey::mesh).toList();
    List<Material> materials = IntStream.range(0, Swarm.KINDS).mapToObj(this::material).toList();
    List<Geometry> objects =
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
    rootNode.setCullHint(Spatial.CullHint.Never);
    rootNode.attachChild(parent);
    return objects;
  }

  private static Mesh mesh(int kind) {
    Mesh mesh = new Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, Swarm.positions(kind));
    mesh.setBuffer(VertexBuffer.Type.Index, 3, Swarm.indices());
    mesh.updateBound();
    mesh.setStatic();
    return mesh;
  }

  private Material material(int colour) {
    float[] rgba = Swarm.rgba(colour);
    Material material = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
    material.setColor("Color", new ColorRGBA(rgba[0], rgba[1], rgba[2], 1));
    material.setBoolean("UseInstancing", instanced);
    return material;
  }
}
