export const taskItemId = (board: string, id = "") => `task:${board}:${id}`;
