import shutil

import cv2
import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="training needs the `train` extra")

from safetensors.torch import load_file, save_file  # noqa: E402

from perception import Perceiver  # noqa: E402
from perception.networks.builtin.model import RoadsightNet  # noqa: E402
from perception.weights import Weights  # noqa: E402
from simulation.training_set import write_training_set  # noqa: E402
from tests.onnx_models import save_detector  # noqa: E402
from tests.support import run_python  # noqa: E402
from training.batches import BatchSampler, BatchShape  # noqa: E402
from training.data.labelled_set import LabelledSet  # noqa: E402
from training.data.labels import DEPTH_STEPS_PER_LOG_METRE, DataError  # noqa: E402
from training.data.objects import IGNORE, objects_of  # noqa: E402
from training.evaluation.evaluate import print_evaluation  # noqa: E402
from training.inheriting import blend, load_what_fits  # noqa: E402
from training.learner import Learner  # noqa: E402
from training.losses import head_losses  # noqa: E402
from training.teachers.lanes import LaneTeacher  # noqa: E402
from training.teachers.viewing_angles import AngleTeacher  # noqa: E402
from training.train import LEARNING_RATE, train  # noqa: E402
from training.trainer import Trainer  # noqa: E402


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rendered")
    write_training_set(folder, drives=1)
    return folder


@pytest.fixture(scope="module")
def batch(folder):
    return BatchSampler([LabelledSet(folder)]).draw(0, 5, BatchShape((192, 128), twins=0.4))


def test_an_untrained_network_learns_one_batch(batch):
    torch.manual_seed(0)
    trainer = Trainer(RoadsightNet(), torch.device("cpu"), LEARNING_RATE)
    learner = Learner(trainer.model, trainer.device)
    losses = [trainer.step(learner, batch, progress=0) for _ in range(50)]
    for head in ("box", "angle", "size", "lane", "drivable", "depth"):
        assert losses[-1][head] < 0.9 * losses[0][head], head


@pytest.mark.parametrize("has_fixed_statistics", [False, True])
def test_a_learner_s_quick_layers_give_the_network_s_own_outputs(batch, has_fixed_statistics):
    model = RoadsightNet()
    model.load_state_dict(load_file(Weights().tensors))
    model.train(not has_fixed_statistics)
    quick = Learner(model, torch.device("cpu")).model
    for ours, theirs in zip(quick(batch.images), model(batch.images), strict=True):
        assert torch.allclose(ours, theirs, atol=0.02)


def test_twins_pair_each_object_with_itself_made_smaller(folder):
    batch = BatchSampler([LabelledSet(folder)]).draw(1, 9, BatchShape((384, 224), twins=1 / 3))
    large, small = (each[:, 2:] - each[:, :2] for each in batch.objects.boxes[batch.twins])
    assert len(large) > 1
    assert ((small / large > 0.6) & (small / large < 0.95)).all()
    assert (batch.owners[batch.twins].diff(dim=0) == 6).all()


def test_what_is_unlabelled_teaches_nothing(batch):
    unlabelled = batch._replace(
        objects=batch.objects.rows(slice(0)),
        owners=batch.owners[:0],
        twins=batch.twins[:, :0],
        labelled_classes=batch.labelled_classes & False,
        lanes=0 * batch.lanes,
        lane_kinds=0 * batch.lane_kinds + IGNORE,
        drivable=0 * batch.drivable,
        log_depth=0 * batch.log_depth,
        tags=0 * batch.tags + IGNORE,
    )
    losses = head_losses(RoadsightNet()(batch.images), unlabelled)
    assert [loss.item() for loss in losses.values()] == [0] * len(losses)


def test_a_network_with_a_new_class_starts_from_the_old_ones():
    old, new = torch.nn.Conv2d(4, 9, 1), torch.nn.Conv2d(4, 10, 1)
    added = new.weight[9].clone()
    load_what_fits(new, old.state_dict())
    assert new.weight.equal(torch.cat([old.weight, added[None]]))


def test_a_run_draws_the_sources_that_it_favours(folder, tmp_path):
    rooms = LabelledSet(shutil.copytree(folder, tmp_path / "rooms"))
    for label in rooms.labels:
        label["road_in_view"] = False

    def share_of_rooms(factor):
        sampler = BatchSampler([LabelledSet(folder), rooms], {"rooms": factor})
        return (sampler.draw(0, 60, BatchShape((64, 64))).tags[:, 2] == 0).float().mean()

    assert share_of_rooms(1 / 9) < 0.25
    assert share_of_rooms(9) > 0.75


def test_the_teacher_of_lanes_draws_them_where_they_are(folder):
    def sees_no_paint(image):
        return np.zeros((2, *image.shape[:2]), np.float32)

    teacher, errors_px = LaneTeacher(sees_no_paint, Perceiver()), []
    for label in LabelledSet(folder).labels:
        true = np.vstack(
            [np.linspace(a[:-1], a[1:], 20).reshape(-1, 2) for a in label.pop("lanes")]
        )
        teacher(folder, label)
        for line in label.get("lanes", []):
            errors_px.append(np.linalg.norm(np.array(line)[:, None] - true, axis=2).min(1).mean())
    assert len(errors_px) >= 6
    assert np.median(errors_px) < 3


def test_the_teacher_of_viewing_angles_learns_them_from_crops(folder, monkeypatch):
    monkeypatch.setattr("training.teachers.viewing_angles.STEPS", 120)
    monkeypatch.setattr("training.teachers.viewing_angles.CROPS_A_STEP", 16)
    labelled = LabelledSet(folder)
    teacher, errors_rad = AngleTeacher([LabelledSet(folder)]), []
    for label in labelled.labels:
        true_rad = objects_of(label).viewing_angles_rad
        for box in label["boxes"]:
            del box["heading_deg"]
        teacher(folder, label)
        errors_rad += list(objects_of(label).viewing_angles_rad - true_rad)
    assert np.isfinite(errors_rad).sum() >= 6
    assert np.nanmedian(np.abs(errors_rad)) < np.radians(4)


def test_the_teacher_of_depth_gives_metres_for_the_frame_s_own_lens(folder, tmp_path, monkeypatch):
    pytest.importorskip("transformers", reason="it needs the `teachers` extra")
    from training.teachers import depth

    monkeypatch.setattr(depth, "STEPS", 80)
    monkeypatch.setattr(depth, "PATCHES", 150)
    labelled = LabelledSet(shutil.copytree(folder, tmp_path / "set"))
    for label in labelled.labels:
        del label["simulated"]
    label = labelled.labels[0]
    longer = label | {"intrinsics": [2 * label["intrinsics"][0], *label["intrinsics"][1:]]}
    depth.DepthTeacher([labelled])(labelled.folder, longer)
    true, found = labelled.picture(label, "depth"), labelled.picture(longer, "teacher_depth")
    steps = cv2.resize(found, true.shape[::-1]).astype(int) - true
    fits = (true > 0) & (true < DEPTH_STEPS_PER_LOG_METRE * np.log(80))  # a map ends at 160 m
    ratios = np.exp(steps[fits] / DEPTH_STEPS_PER_LOG_METRE)
    assert np.median(np.abs(ratios / 2 - 1)) < 0.1


def test_a_blend_lies_between_two_weights_and_keeps_the_later_counts(tmp_path):
    before, after = tmp_path / "before", tmp_path / "after"
    save_file({"kernel": torch.tensor([0.0, 8.0]).half(), "count": torch.tensor(1)}, before)
    save_file({"kernel": torch.tensor([4.0, 0.0]), "count": torch.tensor(5)}, after)
    blended = load_file(blend(before, after, 0.75, tmp_path / "blended"))
    assert (blended["kernel"].tolist(), blended["count"]) == ([3, 2], 5)


def test_evaluate_sets_a_peer_beside_the_model_and_plots_both(folder, tmp_path, capsys):
    blind = save_detector(tmp_path / "$_{a}$.onnx", np.zeros((1, 300, 6)))
    print_evaluation([folder], Weights(), [blind], tmp_path / "plots")
    table = capsys.readouterr().out.splitlines()
    *_, ours, theirs = next(row for row in table if "ap50_vehicle " in row).split()
    assert (float(ours) > 0.5, float(theirs)) == (True, 0)
    assert len(list((tmp_path / "plots").glob("*.png"))) == 2


def test_a_run_resumes_and_its_export_sees_what_the_shipped_model_does(
    folder, tmp_path, demo_images
):
    def checkpoint():
        return torch.load(tmp_path / "checkpoint.pt", weights_only=True)

    sets = [LabelledSet(folder)]
    train(sets, tmp_path, minutes=1e-6, start_from=Weights().tensors)
    first = checkpoint()
    train(sets, tmp_path, minutes=(first["elapsed_s"] + 1e-4) / 60)
    assert 0 < first["steps"] < checkpoint()["steps"] < 20
    assert checkpoint()["rate"] == first["rate"] < LEARNING_RATE
    assert load_file(tmp_path / "weights.safetensors").keys() == load_file(Weights().tensors).keys()
    with pytest.raises(DataError, match="started from other weights"):
        train(sets, tmp_path, minutes=1, start_from=tmp_path / "weights.safetensors")

    quickly = (
        "import training.export as e, training.__main__ as m; e.CALIBRATION_FRAMES = 48; m.main()"
    )
    places = ["--run", tmp_path, "--output", tmp_path / "out"]
    run_python("-c", quickly, "export", folder, *places, check=True)
    exported, trained = (
        Perceiver(weights=Weights(tmp_path / "out"), engine=engine).update(demo_images[0])
        for engine in ("openvino", "torch")
    )
    shipped = Perceiver().update(demo_images[0])
    assert exported.ego_lane.offset_m == pytest.approx(shipped.ego_lane.offset_m, abs=0.1)
    assert np.median(exported.depth_m / trained.depth_m) == pytest.approx(1, abs=0.05)
