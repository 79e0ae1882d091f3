extends Node2D
## Draws the city on a small canvas from a camera that moves by whole pixels, and slides the
## enlarged picture by what is left over. Q and E turn the view.

const PIXELS_PER_METRE := 16.0 * sqrt(2.0)
const PITCH_DEGREES := 30.0
const MARGIN_PX := 4
const CAMERA_DISTANCE := 100.0

var yaw_degrees := 45.0

@onready var canvas: SubViewport = $Canvas
@onready var camera: Camera3D = $Canvas/Camera
@onready var walker: CharacterBody3D = $Canvas/Walker
@onready var start: Marker3D = $Canvas/City/Start
@onready var screen: Sprite2D = $Screen


func _ready() -> void:
	walker.position = start.position
	camera.size = canvas.size.y / PIXELS_PER_METRE
	screen.texture = canvas.get_texture()


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key and key.pressed and not key.echo:
		if key.physical_keycode == KEY_Q:
			yaw_degrees -= 90.0
		elif key.physical_keycode == KEY_E:
			yaw_degrees += 90.0


func _process(_delta: float) -> void:
	var view := Basis.from_euler(Vector3(deg_to_rad(-PITCH_DEGREES), deg_to_rad(yaw_degrees), 0.0))
	var exact: Vector3 = view.inverse() * (walker.position + Vector3.UP) * PIXELS_PER_METRE
	var whole := exact.round()
	var eye: Vector3 = whole / PIXELS_PER_METRE + Vector3.BACK * CAMERA_DISTANCE
	camera.transform = Transform3D(view, view * eye)

	var window := get_viewport_rect().size
	var shown := Vector2(canvas.size) - Vector2.ONE * 2.0 * MARGIN_PX
	var zoom := ceilf(maxf(window.x / shown.x, window.y / shown.y))
	var slide := Vector2(whole.x - exact.x, exact.y - whole.y)
	screen.scale = Vector2.ONE * zoom
	screen.position = (window / 2.0 + slide * zoom).round()
