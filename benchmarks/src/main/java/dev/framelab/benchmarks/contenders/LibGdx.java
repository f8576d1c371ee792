package dev.framelab.benchmarks.contenders;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.benchmarks.scene.Swarm;
import java.util.List;
import java.util.stream.IntStream;

/** libGDX's {@code ModelBatch}, with its default shader and sorter, and no lights. */
public final class LibGdx extends ApplicationAdapter {
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setInitialVisible(false);
    configuration.disableAudio(true);
    new Lwjgl3Application(new LibGdx(), configuration);
  }

  @Override
  public void create() {
    Swarm swarm = new Swarm();
    List<ModelInstance> objects = objects(swarm);
    OrthographicCamera camera = new OrthographicCamera();
    camera.combined.idt();
    ModelBatch batch = new ModelBatch();
    Offscreen target = new Offscreen();
    Turns turns = new Turns(target.pixels());
    while (true) {
      int time = turns.next();
      for (int i = 0; i < swarm.count(); i++) {
        objects.get(i).transform.setToTranslation(swarm.x(i, time), swarm.y(i), swarm.z(i));
      }
      target.clear();
      batch.begin(camera);
      batch.render(objects);
      batch.end();
      target.read();
    }
  }

  private static List<ModelInstance> objects(Swarm swarm) {
    List<Mesh> meshes =
        IntStream.range(0, Swarm.KINDS)
            .mapToObj(
                i ->
                    new Mesh(true, 4, 6, VertexAttribute.Position())
                        .setVertices(Swarm.positions(i))
                        .setIndices(Swarm.indices()))
            .toList();
    return IntStream.range(0, swarm.count())
        .mapToObj(
            i -> {
              float[] rgba = Swarm.rgba(swarm.colour(i));
              ModelBuilder model = new ModelBuilder();
              model.begin();
              model.part(
                  "",
                  meshes.get(swarm.mesh(i)),
                  GL20.GL_TRIANGLES,
                  new Material(ColorAttribute.createDiffuse(rgba[0], rgba[1], rgba[2], 1)));
              return new ModelInstance(model.end());
            })
        .toList();
  }
}
