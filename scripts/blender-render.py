"""Imports a GLB into Blender and renders it from Rowhome's home view.

Usage: blender -b --python-exit-code 1 -P scripts/blender-render.py -- MODEL.glb PICTURE.png [METRES_ACROSS]
"""
import math
import sys

import bpy
import numpy
from mathutils import Euler, Vector

# Blender 3.4's importer uses this alias, which the NumPy beside it in Debian 12 has dropped.
numpy.bool = bool

model, picture, *rest = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=model)
scene = bpy.context.scene

blocks = [thing for thing in scene.objects if thing.name.startswith("block-") and thing.type == "MESH"]
corners = [block.matrix_world @ Vector(corner) for block in blocks for corner in block.bound_box]
middle = sum(corners, Vector()) / len(corners)
middle.z = 0


def add(data, tilt, turn):
    thing = bpy.data.objects.new(data.name, data)
    thing.rotation_euler = Euler((math.radians(tilt), 0, math.radians(turn)))
    scene.collection.objects.link(thing)
    return thing


camera = scene.camera = add(bpy.data.cameras.new("camera"), 60, 45)
camera.data.type = "ORTHO"
camera.data.ortho_scale = float(rest[0]) if rest else 1280 / (16 * math.sqrt(2))
camera.data.clip_end = 2000
camera.location = middle + camera.rotation_euler.to_matrix() @ Vector((0, 0, 1000))
sun = add(bpy.data.lights.new("sun", "SUN"), 45, -55)
sun.data.energy = 2.4
sun.data.color = (1, 0.9, 0.72)
sun.data.angle = 0
scene.world = bpy.data.worlds.new("sky")
scene.world.color = (0.55, 0.55, 0.72)

scene.render.engine = "CYCLES"
scene.cycles.samples = 12
scene.cycles.max_bounces = 1
scene.cycles.transparent_max_bounces = 64
scene.cycles.filter_width = 0.01
scene.cycles.use_denoising = False
scene.view_settings.view_transform = "Standard"
scene.render.resolution_x, scene.render.resolution_y = 1280, 720
scene.render.filepath = picture
bpy.ops.render.render(write_still=True)
