import { Files } from "./files.tsx";
import { ErrorText } from "./primitives.tsx";
import { keyOfSaid, Message } from "./said.tsx";
import { useItem } from "./use-item.ts";

export function View({ id }: { id: string }) {
  const { data: item, error } = useItem(id);
  if (item === null) return <p className="su-note">This task has been deleted, or its board cannot be read.</p>;
  if (!item) return <ErrorText>{error}</ErrorText>;
  const { said, files } = item.details;
  return (
    <>
      {said.map((comment) => (
        <Message key={keyOfSaid(comment)} said={comment} />
      ))}
      <Files id={id} files={files} opensFirst />
    </>
  );
}
