import { Icon, type IconName } from "../ui/Icon";

interface Props {
  icon: IconName;
  title: string;
  /** A line of text each. */
  details: string[];
}

/** The inside of a link or button of the class `tile`. */
export function Tile({ icon, title, details }: Props) {
  return (
    <>
      <span class="tile-icon">
        <Icon name={icon} />
      </span>
      <span class="tile-text">
        <b>{title}</b>{" "}
        {details.map((detail) => (
          <small key={detail}>{detail} </small>
        ))}
      </span>
    </>
  );
}
