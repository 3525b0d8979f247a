package dev.pipefold.internal.planner.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.pipeline.Stage;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import org.junit.jupiter.api.Test;

class StagesTest {
    private static Reading stage(String settings) {
        return Reading.yaml("sources: {s: {table: t}}\nstages:\n  one: " + settings);
    }

    @Test
    void readsInputsAndNotes() {
        Stage stage = stage("{op: Union, input: [s, 'a,b'], description: Both, cache: true, discard: null}")
                .pipeline()
                .stages()
                .get(0);
        assertThat(stage.inputs()).extracting(Text::value).containsExactly("s", "a,b");
        assertThat(stage.notes().description()).isEqualTo("Both");
        assertThat(stage.notes().cache()).isTrue();
        assertThat(stage.notes().discard()).extracting(Text::value).containsExactly("null");
    }

    @Test
    void anUnknownOperatorHidesItsProperties() {
        Reading reading = stage("{op: Projecton, input: s, keep: a}");
        assertThat(reading.messages()).containsExactly("there is no operator 'Projecton'");
        assertThat(reading.problems().all().get(0).hint()).startsWith("did you mean 'Projection'?");
        assertThat(reading.pipeline().unreadable()).containsExactly("one");
    }

    @Test
    void aStageWithAnUnknownKeyIsStillChecked() {
        Reading reading = stage("{op: Projection, input: s, renam: 'a:b'}");
        assertThat(reading.messages()).containsExactly("stage 'one' has an unknown key 'renam'");
        assertThat(reading.problems().all().get(0).hint()).startsWith("did you mean 'rename'?");
        assertThat(reading.pipeline().stages()).hasSize(1);
    }

    @Test
    void readsAPastedPluginWithItsSchema() {
        Reading reading = stage("""
                {input: s, plugin: {"name": "Projection", "type": "transform", "label": "P", "artifact": {"name": "core-plugins"},
                    "properties": {"drop": "", "keep": "a", "schema": '{"type":"record","name":"out","fields":[{"name":"a","type":"int"}]}'}}}
                """);
        assertThat(reading.shown()).isEmpty();
        assertThat(reading.pipeline().stages().get(0).declared().schema().fields())
                .containsExactly(new Field("a", Type.Simple.INT, false));
    }

    @Test
    void checksAPluginsTypeAndProperties() {
        assertThat(stage("{input: s, plugin: {name: Projection, type: batchsink, properties: {kep: a}}}")
                        .messages())
                .containsExactly(
                        "there is no plugin Projection of type 'batchsink'", "stage 'one' has an unknown key 'kep'");
    }

    @Test
    void anImpliedSinkCountsAsASink() {
        assertThat(stage("""
                {op: RowDenormalizer, input: s, keyField: k, nameField: n, valueField: v, outputFields: a, errorDataset: dropped}
                sinks: {out: {input: one, table: dropped, mode: replace}}
                """).messages()).singleElement().asString().endsWith("both write the table 'dropped'");
    }
}
