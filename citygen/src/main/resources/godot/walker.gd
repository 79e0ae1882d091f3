extends CharacterBody3D
## Walks with W, A, S and D or the arrow keys, as seen on the screen. Shift runs.

const WALK_METRES_PER_SECOND := 3.0
const RUN_METRES_PER_SECOND := 8.0
const GRAVITY := 9.8


func _physics_process(delta: float) -> void:
	var wanted := Vector3(
		_held(KEY_D, KEY_RIGHT) - _held(KEY_A, KEY_LEFT),
		0.0,
		_held(KEY_S, KEY_DOWN) - _held(KEY_W, KEY_UP)
	)
	var yaw := get_viewport().get_camera_3d().rotation.y
	var running := Input.is_physical_key_pressed(KEY_SHIFT)
	var speed := RUN_METRES_PER_SECOND if running else WALK_METRES_PER_SECOND
	var step := wanted.normalized().rotated(Vector3.UP, yaw) * speed
	velocity = Vector3(step.x, 0.0 if is_on_floor() else velocity.y - GRAVITY * delta, step.z)
	move_and_slide()


func _held(letter: Key, arrow: Key) -> float:
	return float(Input.is_physical_key_pressed(letter) or Input.is_physical_key_pressed(arrow))
